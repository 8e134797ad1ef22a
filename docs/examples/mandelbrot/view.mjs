// The part of the plane that is shown, its limits, and its form in the page's address.

/** @typedef {{x: number, y: number, width: number}} View A centre and a width. */
/** @typedef {{x: number, y: number}} Place Right of and above a picture's centre, in widths of the picture. */

/** @type {View} */
export const HOME = { x: -0.7746806106269039, y: -0.1374168856037867, width: 0.0000018 };
export const NARROWEST = 1e-13; // about a thousand doubles across, near 1
export const WIDEST = 8;
const FARTHEST = 2; // the set lies within this distance of zero

/** @type {(value: number, low: number, high: number) => number} */
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** @type {(view: View) => View} */
const limited = ({ x, y, width }) => ({
  x: clamp(x, -FARTHEST, FARTHEST),
  y: clamp(y, -FARTHEST, FARTHEST),
  width: clamp(width, NARROWEST, WIDEST),
});

/** @type {(view: View, zoom: number, from: Place, to: Place) => View} Magnifies, and takes one place to another. */
export function moved(view, zoom, from, to) {
  const { width } = limited({ ...view, width: view.width / zoom });
  return limited({
    x: view.x + (from.x * view.width - to.x * width),
    y: view.y + (from.y * view.width - to.y * width),
    width,
  });
}

/** @type {(view: View) => string} */
export const toHash = ({ x, y, width }) => `#x=${x}&y=${y}&width=${width}`;

/** @type {(hash: string) => View} */
export function fromHash(hash) {
  const fields = new URLSearchParams(hash.slice(1).replaceAll("+", "%2B")); // the + of 1e+2 is no space
  const [x, y, width] = /** @type {const} */ (["x", "y", "width"]).map((name) => {
    const text = fields.get(name) ?? String(HOME[name]);
    return text.trim() ? Number(text) : NaN;
  });
  if (![x, y, width].every(Number.isFinite) || width <= 0) {
    throw new Error("In the address, x and y must be numbers, and width a number above zero.");
  }
  return limited({ x, y, width });
}
