// The part of the plane that is shown, its limits, and its form in the page's address.

/** @typedef {{x: number, y: number, width: number}} View A centre and a width. */
/** @typedef {{x: number, y: number}} Place Right of and above a picture's centre, in widths of the picture. */

// The centre is the eye of a spiral: its orbit lands on a repelling fixed point. So the picture around it repeats
// at every scale, and nearby orbits still escape in well under a thousand steps at the narrowest width.
/** @type {View} */
export const HOME = { x: -0.7746808130282358, y: -0.13741680715479157, width: 0.0000018 };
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

/** @type {(hash: string) => View | undefined} Gives nothing for an address that is mistyped or cut off. */
export function fromHash(hash) {
  if (hash === "") return HOME;
  const fields = new URLSearchParams(hash.slice(1).replaceAll("+", "%2B")); // the + of 1e+2 is no space
  const numberOf = (/** @type {string} */ name) => (fields.get(name)?.trim() ? Number(fields.get(name)) : NaN);
  const { x, y } = fields.has("x") || fields.has("y") ? { x: numberOf("x"), y: numberOf("y") } : HOME;
  const width = numberOf("width");
  return [x, y, width].every(Number.isFinite) && width > 0 ? limited({ x, y, width }) : undefined;
}
