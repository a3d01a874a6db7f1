/** Drawing a trail freehand, over a photo of a drawing if there is one. */

import { openDialog } from "../parts/dialog.js";
import { el, fill, setText, svg } from "../parts/dom.js";
import { acceptDrops, chooseFile, firstOf, PICTURES, takeInPicture } from "../parts/files.js";
import { icon } from "../parts/icons.js";
import { complain, inWords } from "../parts/notices.js";
import { artAddress } from "../parts/picture_picker.js";
import { recalled, remember } from "../parts/storage.js";

/** @import { Doc } from "../saving/doc.js" */

const SIDE = 1000; // of the pad, in its own units
const KEY_STEP = 50;
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const HELP =
  "Draw one line from START to FINISH that never crosses itself, or tap its corners in turn. By keyboard, the arrows move the pen and Space puts it down.";

/** @param {Doc} doc */
export function drawTrail(doc) {
  const pad = new Pad();
  const [photo, status] = [
    el("img", { alt: "", hidden: true }),
    el("p", { class: "help refusal", role: "alert" }),
  ];
  const photoKey = `tracing:${doc.name}`;

  function showPhoto(/** @type {string | null} */ name) {
    remember(photoKey, name ?? undefined);
    photo.hidden = away.hidden = !name;
    if (name) photo.src = artAddress(name, doc.name, 1400);
  }

  async function takeIn(/** @type {File | undefined} */ file) {
    setText(status, "");
    if (file)
      await takeInPicture(file, doc.name).then(showPhoto, (problem) => setText(status, inWords(problem)));
  }

  async function use() {
    if (pad.points.length < 2) return setText(status, "Draw the trail first.");
    const answer = doc.tryEdit({ do: "trail", points: pad.points });
    dialog.close();
    const refusal = await answer;
    if (refusal) complain(refusal);
  }

  const button = (/** @type {() => unknown} */ onclick, /** @type {(Node | string)[]} */ ...label) =>
    el("button", { type: "button", onclick }, ...label);
  const away = button(() => showPhoto(null), "No photo");
  const dialog = openDialog(
    "Draw the trail",
    "trail",
    el("p", { class: "help" }, HELP),
    el("div", { class: "pad" }, photo, pad.element),
    status,
    el(
      "div",
      { class: "row" },
      el("button", { type: "button", class: "primary", onclick: use }, icon("tick"), "Use this trail"),
      button(() => pad.takeBack(), icon("undo"), "Take back"),
      button(() => chooseFile(PICTURES).then(takeIn), icon("picture"), "Trace a photo"),
      away,
    ),
  );
  photo.addEventListener("error", () => showPhoto(null));
  acceptDrops(dialog, (files) => takeIn(firstOf(files)[0]));
  showPhoto(recalled(photoKey));
  pad.element.focus();
}

class Pad {
  /** Each goes on from where the last one ended. @type {number[][][]} */
  #strokes = [];
  #pen = [KEY_STEP * 2, SIDE - KEY_STEP * 2];
  #isDrawing = false;
  element = svg("svg", {
    viewBox: `0 0 ${SIDE} ${SIDE}`,
    tabindex: 0,
    role: "application",
    "aria-label": "Drawing pad",
  });

  constructor() {
    const { element } = this;
    element.addEventListener("pointerdown", (event) => {
      if (!event.isPrimary || event.button !== 0) return;
      element.setPointerCapture(event.pointerId);
      this.#isDrawing = true;
      this.#strokes.push([]);
      this.#follow(event);
    });
    element.addEventListener(
      "pointermove",
      (event) => this.#isDrawing && event.isPrimary && this.#follow(event),
    );
    element.addEventListener("lostpointercapture", () => (this.#isDrawing = false));
    element.addEventListener("keydown", (event) => this.#onKey(event));
    this.#show();
  }

  get points() {
    return this.#strokes.flat();
  }

  takeBack() {
    this.#strokes.pop();
    this.#show();
  }

  /** @param {PointerEvent} event */
  #follow({ clientX, clientY }) {
    const box = this.element.getBoundingClientRect();
    this.#pen = [(clientX - box.x) / box.width, (clientY - box.y) / box.height].map((share) =>
      within(share * SIDE),
    );
    this.#strokes.at(-1)?.push(this.#pen);
    this.#show();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { key } = event;
    if (key in ARROWS) this.#pen = this.#pen.map((at, axis) => within(at + ARROWS[key][axis] * KEY_STEP));
    else if (key === " " || key === "Enter") this.#strokes.push([this.#pen]);
    else if (key === "Backspace") this.#strokes.pop();
    else return;
    event.preventDefault();
    this.#show();
  }

  #show() {
    const { points } = this;
    const line = { points: [...points.slice(0, 1), ...points].join(" ") };
    const flag = (/** @type {number[]} */ [x, y], /** @type {string} */ words) =>
      svg("g", { class: "flag" }, svg("circle", { cx: x, cy: y, r: 44 }), svg("text", { x, y }, words));
    fill(
      this.element,
      svg("polyline", { class: "verge", ...line }),
      svg("polyline", { class: "way", ...line }),
      points.length > 0 && flag(points[0], "START"),
      points.length > 1 && flag(points[points.length - 1], "FINISH"),
      svg("circle", { class: "pen", cx: this.#pen[0], cy: this.#pen[1], r: 14 }),
    );
  }
}

/** @param {number} at */
const within = (at) => Math.round(Math.max(0, Math.min(SIDE, at)));
