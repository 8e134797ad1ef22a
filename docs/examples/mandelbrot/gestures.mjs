// Turns fingers, the mouse and keys into moves of the view.

/** @typedef {import("./view.mjs").Place} Place */
/**
 * Magnifies, and takes one place to another. The moves of one drag, pinch or held key give the event that began it.
 * @typedef {(zoom: number, from: Place, to: Place, gesture?: Event) => void} Move
 */

export const CENTRE = { x: 0, y: 0 };
export const STEP = 2; // the zoom of a click, a key or a button
const TAP_PIXELS = 6; // a pointer that strays further is dragging
const WHEEL_DOUBLINGS = [1 / 200, 1 / 6, 1]; // for a pixel, a line and a page of scrolling
const TRACKPAD_PINCH_GAIN = 3; // such a pinch arrives as a slow wheel with ctrlKey

/** @type {Record<string, Place | undefined>} */
const ARROWS = {
  ArrowLeft: { x: -1 / 8, y: 0 },
  ArrowRight: { x: 1 / 8, y: 0 },
  ArrowUp: { x: 0, y: 1 / 8 },
  ArrowDown: { x: 0, y: -1 / 8 },
};

/** @type {(a: Place, b: Place) => number} */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @type {(fingers: Place[]) => {middle: Place, span: number}} Of the first two; one alone has no span. */
function gripOf([a, b = a]) {
  return { middle: { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }, span: distance(a, b) };
}

/** @type {(frames: HTMLElement[], move: Move) => void} */
export function followPointers(frames, move) {
  /** @type {Map<number, Place>} */
  const fingers = new Map();
  let frame = frames[0]; // where the gesture began: a second finger may land on the other picture
  let mayBeTap = false;
  /** @type {Event | undefined} */
  let gesture;

  /** @type {(event: MouseEvent, picture?: HTMLElement) => Place} */
  function placeOf({ clientX, clientY }, picture = frame) {
    const { left, top, width, height } = picture.getBoundingClientRect();
    return { x: (clientX - left - width / 2) / width, y: (top + height / 2 - clientY) / width };
  }

  for (const picture of frames) {
    picture.onpointerdown = (event) => {
      if (event.button !== 0) return;
      mayBeTap = fingers.size === 0;
      if (mayBeTap) [frame, gesture] = [picture, event];
      picture.setPointerCapture(event.pointerId);
      fingers.set(event.pointerId, placeOf(event));
    };
    picture.onpointermove = (event) => {
      const [last, place] = [fingers.get(event.pointerId), placeOf(event)];
      if (!last || (mayBeTap && distance(last, place) * frame.clientWidth < TAP_PIXELS)) return;
      mayBeTap = false;
      const before = gripOf([...fingers.values()]);
      const after = gripOf([...fingers.set(event.pointerId, place).values()]);
      move(before.span && after.span ? after.span / before.span : 1, before.middle, after.middle, gesture);
    };
    // The point under a tap stays there, so the second half of a double click finds it again.
    picture.onpointerup = (event) => {
      const place = fingers.get(event.pointerId);
      fingers.delete(event.pointerId);
      if (place && mayBeTap) move(event.shiftKey ? 1 / STEP : STEP, place, place);
    };
    picture.onpointercancel = (event) => fingers.delete(event.pointerId);
    picture.onwheel = (event) => {
      event.preventDefault();
      const place = placeOf(event, picture);
      const doublings = -event.deltaY * WHEEL_DOUBLINGS[event.deltaMode];
      move(2 ** (event.ctrlKey ? doublings * TRACKPAD_PINCH_GAIN : doublings), place, place);
    };
  }
}

/** @type {(move: Move, reset: () => void) => void} */
export function followKeys(move, reset) {
  /** @type {Event | undefined} */
  let gesture;
  onkeydown = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return; // the browser's own zoom and Back
    if (!event.repeat) gesture = event;
    const arrow = ARROWS[event.key];
    if (arrow) move(1, arrow, CENTRE, gesture);
    else if (event.key === "+" || event.key === "=") move(STEP, CENTRE, CENTRE, gesture);
    else if (event.key === "-") move(1 / STEP, CENTRE, CENTRE, gesture);
    else if (event.key === "0") reset();
    else return;
    event.preventDefault();
  };
}
