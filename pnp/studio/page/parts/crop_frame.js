/** A frame on a photo, which is moved and sized by a mouse, a finger or the keys. It measures in the photo's pixels. */

import { el } from "./dom.js";

/** @typedef {[number, number]} Pair across, then down */
/** @typedef {[Pair, Pair]} Spans from left to right, then from top to bottom */

const SMALLEST = 0.04; // of the photo's longer side
const KEY_STEP = 0.01;
const SLIP = 6; // pixels of the screen that a tap may wander
/** The end of each span that a grip holds, or null where it holds neither. */
const GRIPS = {
  n: [null, 0],
  e: [1, null],
  s: [null, 1],
  w: [0, null],
  nw: [0, 0],
  ne: [1, 0],
  se: [1, 1],
  sw: [0, 1],
};
/** @type {Record<string, Pair>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const clamped = (/** @type {number} */ value, /** @type {number} */ low, /** @type {number} */ high) =>
  Math.min(Math.max(value, low), high);
/** @template T @param {(axis: number) => T} make @returns {[T, T]} */
const eachWay = (make) => [make(0), make(1)];
const lengthOf = (/** @type {Pair} */ [start, end]) => end - start;
const middleOf = (/** @type {Pair} */ [start, end]) => (start + end) / 2;

export class CropFrame {
  /** Its width over its height, or 0 for any. */
  #shape = 0;
  /** @type {Spans} */ #spans;
  /** @type {{ pointer: number, from: Pair, follow: (to: Pair) => Spans, hasBegun: boolean } | null} */
  #drag = null;
  #lit = el("div", { class: "crop-lit" });
  box = el("div", { class: "crop-frame", tabindex: 0, role: "application", "aria-label": "The frame" });

  /** @param {HTMLImageElement} photo @param {Pair} size @param {number[] | null} edges @param {() => void} onChange */
  constructor(photo, size, edges, onChange) {
    const [left, top, right, bottom] = edges ?? [0, 0, ...size];
    this.size = size;
    this.onChange = onChange;
    this.#spans = [
      [left, right],
      [top, bottom],
    ];
    this.box.append(...Object.keys(GRIPS).map((grip) => el("span", { "data-grip": grip })));
    this.box.addEventListener("keydown", (event) => this.#pressed(event));
    this.element = el(
      "div",
      {
        class: "crop-photo",
        onpointerdown: (event) => this.#takeHold(event),
        // Or Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
        ontouchmove: (event) => event.preventDefault(),
        onpointermove: (event) => this.#follow(event),
        onpointerup: (event) => this.#letGo(event),
        onpointercancel: (event) => this.#letGo(event),
      },
      el("div", { class: "crop-shade" }, photo, this.#lit),
      this.box,
    );
    this.element.style.setProperty("--shape", String(size[0] / size[1]));
    this.#place();
  }

  /** Left, top, right and bottom, in whole pixels. */
  get edges() {
    const [[left, right], [top, bottom]] = this.#spans.map(([start, end], axis) => {
      const first = Math.min(Math.round(start), this.size[axis] - 1);
      return [first, Math.max(first + 1, Math.round(end))];
    });
    return [left, top, right, bottom];
  }

  /** It keeps its middle and its area, as far as the photo lets it. @param {number} shape */
  keepShape(shape) {
    this.#shape = shape;
    if (!shape) return;
    const area = lengthOf(this.#spans[0]) * lengthOf(this.#spans[1]);
    this.#show(this.#around(this.#spans, [Math.sqrt(area * shape), Math.sqrt(area / shape)]));
  }

  /** @param {Spans} spans */
  #show(spans) {
    this.#spans = spans;
    this.#place();
    this.onChange();
  }

  #place() {
    const [[left, right], [top, bottom]] = eachWay((axis) =>
      this.#spans[axis].map((end) => (100 * end) / this.size[axis]),
    );
    this.box.style.inset = this.#lit.style.inset = `${top}% ${100 - right}% ${100 - bottom}% ${left}%`;
  }

  /** @param {PointerEvent} event @returns {Pair} */
  #pointOf({ clientX, clientY }) {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    return [((clientX - left) / width) * this.size[0], ((clientY - top) / height) * this.size[1]];
  }

  /** A grip sizes the frame, its inside moves it, and a drag outside draws it anew. @param {PointerEvent} event */
  #takeHold(event) {
    if (event.button || this.#drag) return;
    const [target, start, was] = [
      /** @type {HTMLElement} */ (event.target),
      this.#pointOf(event),
      this.#spans,
    ];
    const grip = GRIPS[/** @type {keyof typeof GRIPS} */ (target.dataset.grip)];
    const follow = (/** @type {Pair} */ to) => {
      const by = eachWay((axis) => to[axis] - start[axis]);
      if (grip) return this.#pulled(was, grip, by);
      if (target === this.box) return this.#moved(was, by);
      const dot = eachWay((axis) => eachWay(() => clamped(start[axis], 0, this.size[axis])));
      return this.#pulled(
        dot,
        eachWay((axis) => Number(by[axis] >= 0)),
        by,
      );
    };
    const hasBegun = this.box.contains(target);
    this.#drag = { pointer: event.pointerId, from: [event.clientX, event.clientY], follow, hasBegun };
    this.element.setPointerCapture(event.pointerId);
    event.preventDefault();
    this.box.focus({ preventScroll: true });
  }

  /** @param {PointerEvent} event */
  #follow(event) {
    const drag = this.#drag;
    if (drag?.pointer !== event.pointerId) return;
    drag.hasBegun ||= Math.hypot(event.clientX - drag.from[0], event.clientY - drag.from[1]) > SLIP;
    if (drag.hasBegun) this.#show(drag.follow(this.#pointOf(event)));
  }

  /** @param {PointerEvent} event */
  #letGo({ pointerId }) {
    if (pointerId === this.#drag?.pointer) this.#drag = null;
  }

  /** @param {KeyboardEvent} event */
  #pressed(event) {
    const arrow = ARROWS[event.key];
    if (!arrow || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const by = eachWay((axis) => arrow[axis] * KEY_STEP * Math.max(...this.size));
    const grip = eachWay((axis) => (arrow[axis] ? 1 : null));
    this.#show(event.shiftKey ? this.#pulled(this.#spans, grip, by) : this.#moved(this.#spans, by));
  }

  /** @param {Spans} spans @param {Pair} by @returns {Spans} */
  #moved(spans, by) {
    return eachWay((axis) => {
      const [start, end] = spans[axis];
      const step = clamped(by[axis], -start, this.size[axis] - end);
      return [start + step, end + step];
    });
  }

  /** Of these lengths, or as near as fits, about the middle of the spans. @param {Spans} spans @param {Pair} lengths */
  #around(spans, lengths) {
    const scale = Math.min(1, this.size[0] / lengths[0], this.size[1] / lengths[1]);
    const half = eachWay((axis) => (lengths[axis] * scale) / 2);
    /** @type {Spans} */
    const centred = eachWay((axis) => [
      middleOf(spans[axis]) - half[axis],
      middleOf(spans[axis]) + half[axis],
    ]);
    return this.#moved(centred, [0, 0]);
  }

  /** The ends opposite the grip stay where they are. @param {Spans} spans @param {(number | null)[]} grip @param {Pair} by */
  #pulled(spans, grip, by) {
    const least = SMALLEST * Math.max(...this.size);
    const room = eachWay((axis) =>
      grip[axis] === null ? this.size[axis] : grip[axis] ? this.size[axis] - spans[axis][0] : spans[axis][1],
    );
    const wanted = eachWay((axis) => {
      const growth = grip[axis] === null ? 0 : grip[axis] ? by[axis] : -by[axis];
      return Math.max(least, lengthOf(spans[axis]) + growth);
    });
    let lengths = eachWay((axis) => Math.min(wanted[axis], room[axis]));
    if (this.#shape) {
      const widths = [wanted[0], wanted[1] * this.#shape].filter((_, axis) => grip[axis] !== null);
      const width = Math.min(Math.max(...widths), room[0], room[1] * this.#shape);
      lengths = [width, width / this.#shape];
    }
    /** @type {Spans} */
    const pulled = eachWay((axis) => {
      const [[start, end], length] = [spans[axis], lengths[axis]];
      const first = grip[axis] === null ? (start + end - length) / 2 : grip[axis] ? start : end - length;
      return [first, first + length];
    });
    return this.#moved(pulled, [0, 0]);
  }
}
