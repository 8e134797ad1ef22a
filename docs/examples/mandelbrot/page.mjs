// Keeps the two pictures, the status line and the address in step with the view.
import { CENTRE, STEP, followKeys, followPointers } from "./gestures.mjs";
import { createPainter } from "./painter.mjs";
import { HOME, NARROWEST, WIDEST, fromHash, moved, toHash } from "./view.mjs";

/** @typedef {import("./view.mjs").View} View */

const SAMPLES = 2; // along each side of a CSS pixel
const ROWS_PER_STRIP = 16; // short draws keep the page responsive
const REST_MILLISECONDS = 200; // drawing waits for a gesture to pause
const BAD_ADDRESS = "That address was mistyped or cut off, so this is the start view. " +
  "It needs numbers for x and y, and a width above zero.";

const canvases = [...document.querySelectorAll("canvas")];
const frames = [...document.querySelectorAll("div")];
const [zoomIn, zoomOut, resetButton] = document.querySelectorAll("button");
const [footer] = document.querySelectorAll("footer");
const [progress] = document.querySelectorAll("progress");
const [note, statusLine] = document.querySelectorAll("p");

const painter = createPainter();
let view = HOME;
let painted = HOME; // the view of the canvases' pixels, which lags during a gesture
let addressed = HOME; // the view in the address, which lags too
/** @type {{view?: Event, addressed?: Event}} The gestures that led to those two, if they may go on. */
const gestures = {};
let latestTurn = 0;

/** @type {(milliseconds: number) => Promise<void>} */
const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

/** @type {(text: string, busy: boolean) => void} */
function report(text, busy) {
  statusLine.textContent = text;
  footer.toggleAttribute("data-busy", busy);
}

/** @type {(view: View) => string} */
const describe = ({ width }) => `${width < 0.01 ? width.toExponential(1) : width.toPrecision(2)} wide.`;

/** @type {(view: View) => string} Explains a limit that the view has reached, or is empty. */
function noteOn({ width }) {
  if (width === NARROWEST) return "Any closer, and even 53 bits could not tell pixels apart.";
  return width === WIDEST ? "There is nothing further out: the set lies within 2 of zero." : "";
}

/** Gives the view an entry in the history, so that Back undoes a move. A gesture that pauses keeps its one entry. */
function recordView() {
  if (toHash(view) === toHash(addressed)) return;
  const isContinued = gestures.view !== undefined && gestures.view === gestures.addressed;
  history[isContinued ? "replaceState" : "pushState"](null, "", toHash(view));
  [addressed, gestures.addressed] = [view, gestures.view];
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

/** @type {(next: View, remark?: string) => Promise<void>} Stretches the old pictures, then draws until another call. */
async function show(next, remark = noteOn(next)) {
  const turn = ++latestTurn;
  view = next;
  note.textContent = remark;
  zoomIn.disabled = view.width === NARROWEST;
  zoomOut.disabled = view.width === WIDEST;
  for (const canvas of canvases) canvas.style.transform = `${stretch(canvas.clientWidth)}`;
  const paint = await painter;
  if (turn !== latestTurn) return;
  progress.value = 0;
  report(`Drawing… ${describe(view)}`, true);
  await pause(REST_MILLISECONDS);
  if (turn !== latestTurn) return;

  recordView();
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
  note.textContent = message;
  report("Stopped.", false);
}

/** Shows the view in the address, or else the start view, and makes the address say what is shown. */
function showAddress() {
  const wanted = fromHash(location.hash);
  [addressed, gestures.addressed] = [wanted ?? HOME, undefined];
  if (location.hash !== "") history.replaceState(null, "", toHash(addressed));
  show(addressed, wanted ? noteOn(wanted) : BAD_ADDRESS).catch(showError);
}

function reset() {
  gestures.view = undefined;
  show(HOME).catch(showError);
}

/** @type {import("./gestures.mjs").Move} */
function move(zoom, from, to, gesture) {
  const next = moved(view, zoom, from, to);
  if (toHash(next) === toHash(view)) return;
  gestures.view = gesture;
  show(next).catch(showError);
}

followPointers(frames, move);
followKeys(move, reset);
zoomIn.onclick = () => move(STEP, CENTRE, CENTRE);
zoomOut.onclick = () => move(1 / STEP, CENTRE, CENTRE);
resetButton.onclick = reset;
onresize = () => show(view, note.textContent ?? "").catch(showError);
onhashchange = showAddress;
showAddress();
