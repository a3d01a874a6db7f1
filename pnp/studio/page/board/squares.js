/** A button on each square, so that a finger, a keyboard and a screen reader all find them. */

import { el, reconcile } from "../parts/dom.js";
import { describe } from "./form.js";

/** @import { Form } from "./form.js" */
/** @import { Stage } from "./stage.js" */

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, number>} */
const STEPS = { PageUp: 1, PageDown: -1, Home: -Infinity, End: Infinity };
const TYPING_PAUSE = 900; // milliseconds between the digits of one number
export const KEYS_HELP =
  "On the board, the arrow keys or a typed number choose a square. Enter picks up and puts down, + starts a new one, Delete takes out, and Escape lets go.";

/** @param {EventTarget | null} target */
export function squareOf(target) {
  return target instanceof HTMLElement && target.dataset.square ? Number(target.dataset.square) : null;
}

export class Squares {
  element = el("div", { class: "squares", onkeydown: (event) => this.#onKey(event) });
  /** @type {Map<number, HTMLElement>} */
  #buttons = new Map();
  #current = 1; // the one that Tab stops on
  #typed = { digits: "", at: 0 };

  /** @param {Stage} stage */
  constructor(stage) {
    this.stage = stage;
    this.element.addEventListener("focusin", ({ target }) =>
      this.#makeCurrent(squareOf(target) ?? this.#current),
    );
  }

  /** @param {Form} form */
  show(form) {
    const { spots, size } = this.stage;
    const squares = [...spots.keys()].filter((square) => square >= form.first);
    reconcile(this.element, squares, String, (square) =>
      el("button", { type: "button", tabindex: -1, "data-square": square }),
    );
    const buttons = /** @type {HTMLElement[]} */ ([...this.element.children]);
    this.#buttons = new Map(squares.map((square, index) => [square, buttons[index]]));
    this.element.style.setProperty("--across", `${(size.space / size.width) * 100}%`);
    for (const [square, button] of this.#buttons) {
      const { x, y } = spots.get(square) ?? { x: 0, y: 0 };
      Object.assign(button.style, { left: `${(x / size.width) * 100}%`, top: `${(y / size.height) * 100}%` });
      const words = describe(form, square);
      if (button.ariaLabel !== words) button.setAttribute("aria-label", words);
    }
    this.#makeCurrent(this.#buttons.has(this.#current) ? this.#current : form.first);
  }

  /** @param {number} [square] */
  focus(square = this.#current) {
    this.#buttons.get(square)?.focus({ preventScroll: square === this.#current });
  }

  /** @param {number} square */
  #makeCurrent(square) {
    this.#buttons.get(this.#current)?.setAttribute("tabindex", "-1");
    this.#buttons.get(square)?.setAttribute("tabindex", "0");
    this.#current = square;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { key, timeStamp } = event;
    const squares = [...this.#buttons.keys()];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key in ARROWS) this.focus(this.#neighbour(ARROWS[key]));
    else if (key in STEPS)
      this.focus(Math.max(squares[0], Math.min(Math.max(...squares), this.#current + STEPS[key])));
    else if (/^\d$/.test(key)) {
      const longer = (timeStamp - this.#typed.at < TYPING_PAUSE ? this.#typed.digits : "") + key;
      this.#typed = { digits: this.#buttons.has(Number(longer)) ? longer : key, at: timeStamp };
      this.focus(Number(this.#typed.digits));
      return event.preventDefault();
    } else {
      this.#typed.digits = "";
      return;
    }
    event.preventDefault();
  }

  /** The nearest square that lies that way. @param {number[]} direction */
  #neighbour([across, down]) {
    const from = this.stage.spots.get(this.#current) ?? { x: 0, y: 0 };
    let [best, least] = [this.#current, Infinity];
    for (const [square, { x, y }] of this.stage.spots) {
      const along = (x - from.x) * across + (y - from.y) * down;
      const aside = Math.abs((x - from.x) * down + (y - from.y) * across);
      const cost = along + 2.5 * aside;
      if (along > aside * 0.4 && cost < least && this.#buttons.has(square)) [best, least] = [square, cost];
    }
    return best;
  }
}
