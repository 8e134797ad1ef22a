// Keeps the two pictures, the status line and the address in step with the view.
import { CENTRE, STEP, followKeys, followPointers } from "./gestures.mjs";
import { createPainter } from "./painter.mjs";
import { HOME, NARROWEST, WIDEST, fromHash, moved, toHash } from "./view.mjs";

/** @typedef {import("./view.mjs").View} View */

const SAMPLES = 2; // along each side of a CSS pixel
const ROWS_PER_STRIP = 16; // short draws keep the page responsive
const REST_MILLISECONDS = 200; // drawing waits for a gesture to pause

const canvases = [...document.querySelectorAll("canvas")];
const frames = [...document.querySelectorAll("div")];
const [zoomIn, zoomOut, resetButton] = document.querySelectorAll("button");
const [footer] = document.querySelectorAll("footer");
const [progress] = document.querySelectorAll("progress");
const [statusLine] = document.querySelectorAll("p");

const painter = createPainter();
let view = HOME;
let painted = HOME; // the view of the canvases' pixels, which lags during a gesture
let addressed = HOME; // the view in the address, which lags too
let latestTurn = 0;

/** @type {(milliseconds: number) => Promise<void>} */
const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

/** @type {(text: string, busy: boolean) => void} */
function report(text, busy) {
  statusLine.textContent = text;
  footer.toggleAttribute("data-busy", busy);
}

/** @type {(view: View) => string} */
function describe({ width }) {
  const size = `${width < 0.01 ? width.toExponential(1) : width.toPrecision(2)} wide.`;
  if (width === NARROWEST) return `${size} Any closer, and even 53 bits could not tell pixels apart.`;
  if (width === WIDEST) return `${size} There is nothing further out: the set lies within 2 of zero.`;
  return size;
}

/** @type {(width: number) => DOMMatrix} Takes the painted pixels to their places in the view, about the centre. */
function stretch(width) {
  const pixels = width / view.width;
  return new DOMMatrix().translate((painted.x - view.x) * pixels, (view.y - painted.y) * pixels)
    .scale(painted.width / view.width);
}

/** @type {(canvas: HTMLCanvasElement) => CanvasRenderingContext2D} Leaves the old picture to be painted over. */
function prepare(canvas) {
  const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => SAMPLES * Math.max(side, 1));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.globalCompositeOperation = "copy";
  context.setTransform(new DOMMatrix().translate(width / 2, height / 2).multiply(stretch(width)));
  context.drawImage(canvas, -width / 2, -height / 2);
  canvas.style.transform = "";
  return context;
}

/** @type {(next: View) => Promise<void>} Stretches the old pictures at once, then draws until another call. */
async function show(next) {
  const turn = ++latestTurn;
  view = next;
  zoomIn.disabled = view.width === NARROWEST;
  zoomOut.disabled = view.width === WIDEST;
  for (const canvas of canvases) canvas.style.transform = `${stretch(canvas.clientWidth)}`;
  const paint = await painter;
  if (turn !== latestTurn) return;
  progress.value = 0;
  report(`Drawing… ${describe(view)}`, true);
  await pause(REST_MILLISECONDS);
  if (turn !== latestTurn) return;

  if (view !== addressed) history.pushState(null, "", toHash((addressed = view))); // so Back undoes a move
  const contexts = canvases.map(prepare);
  painted = view;
  for (const [i, canvas] of canvases.entries()) {
    for (let row = 0; row < canvas.height; row += ROWS_PER_STRIP) {
      contexts[i].putImageData(paint(canvas, view, row, ROWS_PER_STRIP), 0, row);
      progress.value = (i + row / canvas.height) / canvases.length;
      await pause(0);
      if (turn !== latestTurn) return;
    }
  }
  report(describe(view), false);
}

/** @type {(error: Error) => void} */
function showError({ message }) {
  latestTurn++;
  report(message, false);
}

const showAddress = async () => show((addressed = fromHash(location.hash)));
const reset = () => show(HOME).catch(showError);

/** @type {import("./gestures.mjs").Move} */
function move(zoom, from, to) {
  const next = moved(view, zoom, from, to);
  if (toHash(next) !== toHash(view)) show(next).catch(showError);
}

followPointers(frames, move);
followKeys(move, reset);
zoomIn.onclick = () => move(STEP, CENTRE, CENTRE);
zoomOut.onclick = () => move(1 / STEP, CENTRE, CENTRE);
resetButton.onclick = reset;
onresize = () => show(view).catch(showError);
onhashchange = () => showAddress().catch(showError);
showAddress().catch(showError);
