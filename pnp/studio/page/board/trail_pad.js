/** Drawing a trail freehand or changing its bends, over a photo of a drawing if there is one. */

import { openDialog } from "../parts/dialog.js";
import { el, setText } from "../parts/dom.js";
import { acceptDrops, chooseFile, PICTURES, takeInPicture } from "../parts/files.js";
import { icon } from "../parts/icons.js";
import { inWords } from "../parts/notices.js";
import { artAddress } from "../parts/picture_picker.js";
import { recalled, remember } from "../parts/storage.js";
import { Drawing, extentOf, fitted } from "./trail_drawing.js";

/** @import { Doc } from "../saving/doc.js" */
/** @import { Form } from "./form.js" */
/** @import { Line, Point } from "./trail_drawing.js" */
/**
 * @typedef {object} Kept what the browser keeps of a board's trail
 * @property {string} [photo] that is traced
 * @property {Point[]} [drawn] the last path that was drawn, though the board may have another shape by now
 * @property {Point[]} [extent] where on the pad that lay
 * @property {{ line: Line, over: string }} [unused] what was on the pad when it was closed, and the board's path then
 */

const HELP =
  "Draw one line from START to FINISH that never crosses itself, or tap its corners in turn. Drag a dot to move that bend. By keyboard, the arrows move the pen, Space puts it down, and Page Up and Page Down choose a bend.";

export class TrailPad {
  /** The board's own. @type {Point[] | null} */ #path = null;
  #isMaking = false;

  /** @param {Doc} doc */
  constructor(doc) {
    this.doc = doc;
  }

  /** @returns {Kept} */
  get #kept() {
    return recalled(`trail:${this.doc.name}`) ?? {};
  }

  /** @param {Kept} change */
  #keep(change) {
    remember(`trail:${this.doc.name}`, { ...this.#kept, ...change });
  }

  get drawn() {
    return this.#kept.drawn;
  }

  /** A shape that pnp has dealt does not take the place of one that was drawn. @param {Form} form */
  show({ path }) {
    this.#path = path;
    if (path && (this.#isMaking || !this.drawn)) this.#keep({ drawn: path });
  }

  open() {
    const { unused, extent, photo: traced } = this.#kept;
    const first = { bends: this.#path ? fitted(this.#path, extent) : [], stroke: [] };
    const drawing = new Drawing(unused?.over === String(this.#path) ? unused.line : first, first);
    const [photo, status] = [
      el("img", { alt: "", hidden: true }),
      el("p", { class: "help refusal", role: "alert" }),
    ];

    const showPhoto = (/** @type {string | undefined} */ name) => {
      this.#keep({ photo: name });
      photo.hidden = away.hidden = !name;
      if (name) photo.src = artAddress(name, this.doc.name, 1400);
    };
    const takeIn = async (/** @type {File | undefined} */ file) => {
      setText(status, "");
      if (file)
        await takeInPicture(file, this.doc.name).then(showPhoto, (problem) =>
          setText(status, inWords(problem)),
        );
    };
    const use = async () => {
      const refusal = drawing.line === first && this.#path ? "" : await this.#use(drawing.line);
      return refusal ? setText(status, refusal) : dialog.close();
    };
    const button = (/** @type {() => unknown} */ onclick, /** @type {(Node | string)[]} */ ...label) =>
      el("button", { type: "button", onclick }, ...label);
    const [away, back] = [
      button(() => showPhoto(undefined), "No photo"),
      button(() => drawing.takeBack(), icon("undo"), "Take back"),
    ];
    const dialog = openDialog(
      "Draw the trail",
      "trail",
      el("p", { class: "help" }, HELP),
      el("div", { class: "pad" }, photo, drawing.element),
      status,
      el(
        "div",
        { class: "row" },
        el("button", { type: "button", class: "primary", onclick: use }, icon("tick"), "Use this trail"),
        back,
        button(() => drawing.clear(), icon("bin"), "Start again"),
        button(() => chooseFile(PICTURES).then(takeIn), icon("picture"), "Trace a photo"),
        away,
      ),
    );
    back.toggleAttribute("data-repeats");
    const over = String(this.#path);
    drawing.onChange = () => this.#keep({ unused: { line: drawing.line, over } });
    photo.addEventListener("error", () => showPhoto(undefined));
    acceptDrops(dialog, ([file]) => takeIn(file));
    showPhoto(traced);
    drawing.element.focus();
  }

  /** Resolves to why it was not used, if it was not. Bends stay as they were put, and freehand is smoothed. @param {Line} line */
  async #use({ bends, stroke }) {
    const points = [...bends, ...stroke];
    if (points.length < 2) return "Draw the trail first.";
    this.#isMaking = true;
    const refusal = await this.doc.tryEdit(
      stroke.length ? { do: "trail", points } : { do: "set", values: { path: bends } },
    );
    this.#isMaking = false;
    if (refusal) return inWords(refusal);
    this.#keep({ unused: undefined, extent: extentOf(points) });
    return "";
  }
}
