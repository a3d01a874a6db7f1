/** Picking up and putting down: by dragging, by two taps, or by keyboard. */

import { el, setText } from "../parts/dom.js";
import { icon } from "../parts/icons.js";
import { KEYS_HELP, squareOf } from "./squares.js";

/** @import { Doc } from "../saving/doc.js" */
/** @import { Sketches } from "./sketches.js" */
/** @import { Squares } from "./squares.js" */
/** @import { Spot, Stage } from "./stage.js" */
/** @import { Grip, Tool } from "./tools.js" */

const LEAST_DRAG = 7; // pixels, under which a press is a tap

export class Hand {
  /** @type {Tool | null} */
  #tool = null;
  /** @type {{ grip: Grip, from: number } | null} */
  #held = null;
  /** @type {{ square: number, x: number, y: number, id: number, isDrag: boolean } | null} */
  #press = null;
  #words = el("p", { role: "status" });
  #remove = el(
    "button",
    { type: "button", hidden: true, onclick: () => this.#takeOut() },
    icon("bin"),
    "Take it out",
  );
  #cancel = el(
    "button",
    { type: "button", hidden: true, onclick: () => this.letGo({ refocus: true }) },
    "Let go",
  );
  element = el(
    "div",
    { class: "prompt" },
    this.#words,
    this.#remove,
    this.#cancel,
    el("p", { class: "keys" }, KEYS_HELP),
  );

  /** @param {Doc} doc @param {Stage} stage @param {Squares} squares @param {Sketches} sketches */
  constructor(doc, stage, squares, sketches) {
    this.doc = doc;
    this.stage = stage;
    this.squares = squares;
    this.sketches = sketches;
    const { sheet } = stage;
    sheet.addEventListener("pointerdown", (event) => this.#onPress(event));
    sheet.addEventListener("pointermove", (event) => this.#onMove(event));
    sheet.addEventListener("pointerup", (event) => this.#onRelease(event));
    sheet.addEventListener("pointercancel", () => this.#press?.isDrag && this.letGo());
    sheet.addEventListener("keydown", (event) => this.#onKey(event));
    sheet.addEventListener(
      "focusin",
      ({ target }) => this.#press || this.#sketchAt(stage.spots.get(squareOf(target) ?? -1)),
    );
    // A pointer's taps are dealt with at their release; this is Enter, Space or a screen reader.
    sheet.addEventListener("click", ({ detail, target }) => detail === 0 && this.#tap(squareOf(target)));
  }

  /** What is held stays held, if the tool is still of the same kind. @param {Tool} tool */
  use(tool) {
    const isSame = tool.name === this.#tool?.name;
    this.#tool = tool;
    this.stage.sheet.dataset.tool = tool.name;
    this.sketches.showHandles(tool.handles);
    if (!isSame || !(this.#held || this.#press)) this.letGo();
  }

  letGo({ refocus = false } = {}) {
    this.#held = this.#press = null;
    this.sketches.showHeld(null);
    this.#prompt();
    if (refocus) this.squares.focus();
  }

  #prompt() {
    const isWaiting = Boolean(this.#held && !this.#press?.isDrag);
    // The words stay put during a drag, or the board could shift under the pointer.
    setText(this.#words, (isWaiting ? this.#held?.grip.words : this.#tool?.help) ?? "");
    this.element.classList.toggle("holding", isWaiting);
    this.#remove.hidden = !isWaiting || !this.#held?.grip.removal;
    this.#cancel.hidden = !isWaiting;
  }

  /** @param {PointerEvent} event */
  #onPress(event) {
    const square = this.stage.squareAt(this.stage.spotOf(event));
    if (!event.isPrimary) return this.letGo(); // two fingers scroll
    if (event.button !== 0 || square === null || this.#tool?.name === "hand") return;
    this.#press = { square, x: event.clientX, y: event.clientY, id: event.pointerId, isDrag: false };
  }

  /** @param {PointerEvent} event */
  #onMove(event) {
    const press = this.#press;
    if (press && !event.buttons) return this.letGo(); // it was released off the board
    if (
      press &&
      !press.isDrag &&
      Math.hypot(event.clientX - press.x, event.clientY - press.y) >= LEAST_DRAG
    ) {
      press.isDrag = true;
      this.stage.sheet.setPointerCapture(press.id);
      this.#pickUp(press.square);
    }
    this.#sketchAt(this.stage.spotOf(event));
  }

  /** @param {PointerEvent} event */
  #onRelease(event) {
    const [press, square] = [this.#press, this.stage.squareAt(this.stage.spotOf(event))];
    this.#press = null;
    if (!press) return;
    if (press.isDrag && square !== press.square) return this.#putDown(square);
    if (press.isDrag) this.letGo();
    // After the click that follows, which would else land in whatever the tap opens.
    if (this.#tool?.tap && !this.#held)
      setTimeout(() => this.#tap(press.square), event.pointerType === "mouse" ? 0 : 60);
    else this.#tap(press.square);
  }

  /** @param {KeyboardEvent} event */
  #onKey({ key, target }) {
    const square = squareOf(target);
    if (key === "Escape") this.letGo();
    if (square === null || !["Delete", "Backspace"].includes(key)) return;
    if (!this.#held) this.#pickUp(square);
    this.#takeOut();
  }

  /** @param {number | null} square */
  #tap(square) {
    if (square === null) return;
    if (this.#held) this.#putDown(square);
    else if (this.#tool?.tap) this.#tool.tap(square);
    else this.#pickUp(square);
  }

  /** @param {number} from */
  #pickUp(from) {
    const grip = this.#tool?.grip(from);
    this.#held = grip ? { grip, from } : null;
    this.#sketchAt(this.stage.spots.get(from));
    this.#prompt();
  }

  /** @param {number | null} square */
  #putDown(square) {
    const held = this.#held;
    this.letGo();
    if (!held || square === null || square === held.from) return;
    if (square === held.grip.anchor)
      setText(this.#words, `It cannot start and end on ${square}, so it stays as it was.`);
    else this.doc.edit(held.grip.drop(square));
  }

  #takeOut() {
    const removal = this.#held?.grip.removal;
    this.letGo({ refocus: true });
    if (removal) this.doc.edit(removal);
  }

  /** @param {Spot | undefined} pointer */
  #sketchAt(pointer) {
    if (!this.#held || !pointer) return;
    const [{ grip, from }, { spots }] = [this.#held, this.stage];
    const square = this.stage.squareAt(pointer);
    this.sketches.showHeld({
      pointer,
      target: spots.get(square ?? NaN),
      anchor: spots.get(grip.anchor ?? NaN),
      isAhead: grip.isAhead?.(square ?? from),
    });
  }
}
