/** The surface of the trail pad: a line of bends that can be dragged, and any freehand stroke that goes on from them. */

import { fill, svg } from "../parts/dom.js";

/** @typedef {number[]} Point */
/** @typedef {{ bends: Point[], stroke: Point[] }} Line */

const SIDE = 1000; // of the pad, in its own units
const [KEY_STEP, NUDGE] = [50, 15];
const REACH = 22; // pixels, within which a press takes a bend
const WHOLE_PAD = [
  [80, 80],
  [SIDE - 80, SIDE - 80],
];
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const within = (/** @type {number} */ at) => Math.round(Math.max(0, Math.min(SIDE, at)));
const distance = (/** @type {Point} */ [x, y], /** @type {Point} */ [a, b]) => Math.hypot(x - a, y - b);

/** Its top left and bottom right corners. @param {Point[]} points */
export const extentOf = (points) =>
  [Math.min, Math.max].map((pick) =>
    [0, 1].map((axis) => points.reduce((so, point) => pick(so, point[axis]), points[0][axis])),
  );

/** A path as large as fits into that part of the pad. @param {Point[]} path @param {Point[]} [room] */
export function fitted(path, room = WHOLE_PAD) {
  const [[from, to], [low, high]] = [extentOf(path), room];
  const longer = (/** @type {Point} */ one, /** @type {Point} */ other) =>
    Math.max(other[0] - one[0], other[1] - one[1]);
  const scale = longer(low, high) / (longer(from, to) || 1);
  const middle = (/** @type {number} */ axis) => {
    const half = ((to[axis] - from[axis]) * scale) / 2;
    return Math.max(half, Math.min(SIDE - half, (low[axis] + high[axis]) / 2));
  };
  return path.map((point) =>
    point.map((at, axis) => within((at - (from[axis] + to[axis]) / 2) * scale + middle(axis))),
  );
}

export class Drawing {
  /** @type {Line[]} */ #earlier = [];
  #pen = [KEY_STEP * 2, SIDE - KEY_STEP * 2];
  /** The bend that the pointer or the arrows move. With none, they draw. */
  #bend = -1;
  #isDown = false;
  onChange = () => {};
  element = svg("svg", {
    viewBox: `0 0 ${SIDE} ${SIDE}`,
    tabindex: 0,
    role: "application",
    "aria-label": "Drawing pad",
  });

  /** @param {Line} line @param {Line} first that taking back leads to */
  constructor(line, first) {
    const { element } = this;
    this.line = line;
    if (line !== first) this.#earlier.push(first);
    element.addEventListener(
      "pointerdown",
      (event) => event.isPrimary && event.button === 0 && this.#press(event),
    );
    element.addEventListener(
      "pointermove",
      (event) => this.#isDown && event.isPrimary && this.#follow(this.#at(event)),
    );
    // Or Chromium takes a quick stroke for a fling, and the next tap for stopping it.
    element.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
    element.addEventListener("lostpointercapture", () => (this.#isDown = false));
    element.addEventListener("keydown", (event) => this.#onKey(event));
    this.#show();
  }

  takeBack() {
    this.#bend = -1;
    this.#become(this.#earlier.pop() ?? this.line);
  }

  clear() {
    this.#earlier.push(this.line);
    this.#bend = -1;
    this.#become({ bends: [], stroke: [] });
  }

  /** @param {PointerEvent} event */
  #at({ clientX, clientY }) {
    const box = this.element.getBoundingClientRect();
    return [(clientX - box.x) / box.width, (clientY - box.y) / box.height].map((share) =>
      within(share * SIDE),
    );
  }

  /** It takes the bend that is there, or makes one halfway between two, or else draws on. @param {PointerEvent} event */
  #press(event) {
    const [at, { bends }] = [this.#at(event), this.line];
    const reach = (REACH * SIDE) / this.element.getBoundingClientRect().width;
    const nearest = (/** @type {Point[]} */ points) => {
      const distances = points.map((point) => distance(point, at));
      return distances.indexOf(Math.min(reach, ...distances));
    };
    this.element.setPointerCapture(event.pointerId);
    this.#isDown = true;
    this.#earlier.push(this.line);
    this.#bend = nearest(bends);
    const stretch =
      this.#bend < 0
        ? nearest(bends.slice(1).map((bend, n) => bend.map((to, axis) => (to + bends[n][axis]) / 2)))
        : -1;
    if (stretch >= 0) {
      this.#bend = stretch + 1;
      this.line = { ...this.line, bends: bends.toSpliced(this.#bend, 0, at) };
    }
    if (this.#bend < 0) this.#follow(at);
    else this.#become(this.line);
  }

  /** @param {Point} at */
  #follow(at) {
    const { bends, stroke } = this.line;
    this.#pen = at;
    this.#become(
      this.#bend < 0 ? { bends, stroke: [...stroke, at] } : { bends: bends.with(this.#bend, at), stroke },
    );
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const [{ key }, { bends, stroke }] = [event, this.line];
    const moved = (/** @type {Point} */ point, /** @type {number} */ step) =>
      point.map((at, axis) => within(at + ARROWS[key][axis] * step));
    const change = (/** @type {Line} */ line) => (this.#earlier.push(this.line), this.#become(line));
    if (key in ARROWS && this.#bend >= 0)
      change({ bends: bends.with(this.#bend, moved(bends[this.#bend], NUDGE)), stroke });
    else if (key in ARROWS) this.#pen = moved(this.#pen, KEY_STEP);
    else if (key === "PageDown" || key === "PageUp")
      this.#bend = ((this.#bend + 1 + (key === "PageDown" ? 1 : bends.length)) % (bends.length + 1)) - 1;
    else if (key === "Delete" && this.#bend >= 0) {
      const gone = this.#bend;
      this.#bend = -1;
      change({ bends: bends.toSpliced(gone, 1), stroke });
    } else if ((key === " " || key === "Enter") && this.#bend < 0)
      change({ bends, stroke: [...stroke, this.#pen] });
    else if (key === "Backspace" || (key === "z" && (event.ctrlKey || event.metaKey))) this.takeBack();
    else return;
    event.preventDefault();
    this.#show();
  }

  /** @param {Line} line */
  #become(line) {
    this.line = line;
    this.#show();
    this.onChange();
  }

  #show() {
    const { bends, stroke } = this.line;
    const points = [...bends, ...stroke];
    const way = { points: [...points.slice(0, 1), ...points].join(" ") };
    const flag = (/** @type {Point} */ [x, y], /** @type {string} */ words) =>
      svg("g", { class: "flag" }, svg("circle", { cx: x, cy: y, r: 44 }), svg("text", { x, y }, words));
    const [x, y] = bends[this.#bend] ?? this.#pen;
    fill(
      this.element,
      svg("polyline", { class: "verge", ...way }),
      svg("polyline", { class: "way", ...way }),
      ...bends.map(([cx, cy]) => svg("circle", { class: "bend", cx, cy, r: 15 })),
      points.length > 0 && flag(points[0], "START"),
      points.length > 1 && flag(points[points.length - 1], "FINISH"),
      svg("circle", { class: "pen", cx: x, cy: y, r: this.#bend < 0 ? 14 : 24 }),
    );
  }
}
