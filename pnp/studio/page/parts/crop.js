/** Cropping a photo. pnp says which shapes fill its place, and saves the cropped copy. */

import { CropFrame } from "./crop_frame.js";
import { openDialog } from "./dialog.js";
import { el, newId, setText } from "./dom.js";
import { takeInPicture } from "./files.js";
import { icon } from "./icons.js";
import { complain, inWords, notice } from "./notices.js";
import { address, ask } from "./server.js";

/** @typedef {{ card: Record<string, string> } | { role: string, game: string }} Place where a picture prints */
/**
 * @typedef {object} Photo
 * @property {string} name of the original
 * @property {[number, number]} size
 * @property {number[] | null} frame that it was last cropped to
 * @property {{ label: string, shape: number }[]} shapes
 */

const SHOWN_PIXELS = 1400;
const SAME_SHAPE = 0.02;

/**
 * @param {string} name @param {string} owner the file that names it @param {Place} [place]
 * @returns {Promise<{ isKnown: boolean, photo: Photo | null }>}
 */
export const aboutPicture = (name, owner, place) =>
  ask(`/api/pictures/about?${new URLSearchParams({ for: owner })}`, { name, ...place });

/**
 * A dropped photo is used at once, and a remark offers to crop it.
 * @param {File} file @param {string} owner @param {Place} place @param {(name: string) => unknown} use
 */
export async function useDropped(file, owner, place, use) {
  const name = await takeInPicture(file, owner);
  await use(name);
  const { photo } = await aboutPicture(name, owner, place);
  if (!photo) return;
  const onclick = () => cropPhoto(photo, owner).then((copy) => copy && use(copy), complain);
  notice(`${file.name} is in place.`, {
    offer: el("button", { type: "button", onclick }, icon("crop"), "Crop it"),
  });
}

/**
 * The name of the copy, or of the whole photo, or null if the user thought better of it.
 * @param {Photo} photo @param {string} owner @returns {Promise<string | null>}
 */
export function cropPhoto({ name, size, frame: edges, shapes }, owner) {
  const src = address("/api/art", { name, for: owner, width: SHOWN_PIXELS });
  const picture = el("img", { alt: "", src });
  const measure = el("p", { class: "help crop-measure", role: "status" });
  const refusal = el("p", { class: "help refusal", role: "alert" });
  const frame = new CropFrame(picture, size, edges, showMeasure);
  const choices = [...shapes, { label: "Any shape", shape: 0 }];
  const buttons = choices.map(({ label }, index) =>
    el("button", { type: "button", onclick: () => chooseShape(index) }, label),
  );

  function showMeasure() {
    const [left, top, right, bottom] = frame.edges;
    setText(measure, `${right - left} × ${bottom - top} pixels`);
  }

  function chooseShape(/** @type {number} */ chosen) {
    buttons.forEach((button, index) => button.setAttribute("aria-pressed", String(index === chosen)));
    frame.keepShape(choices[chosen].shape);
  }

  async function save() {
    const whole = [0, 0, ...size];
    if (frame.edges.every((edge, index) => edge === whole[index])) return dialog.close(name);
    setText(refusal, "");
    try {
      const path = `/api/pictures/crop?${new URLSearchParams({ for: owner })}`;
      dialog.close((await ask(path, { name, frame: frame.edges })).name);
    } catch (problem) {
      setText(refusal, inWords(problem));
    }
  }

  const use = el(
    "button",
    { type: "button", class: "primary", onclick: save },
    icon("crop"),
    "Use this crop",
  );
  const keep = el("button", { type: "button", onclick: () => dialog.close(name) }, "Use it whole");
  const help = el(
    "p",
    { class: "help", id: newId() },
    "Drag the frame or its corners. The original is kept.",
    el("span", { class: "crop-keys" }, " The arrow keys move the frame, and with Shift they size it."),
  );
  const dialog = openDialog(
    "Crop the photo",
    "cropper",
    el("div", { class: "crop-stage" }, frame.element),
    el(
      "div",
      { class: "crop-controls" },
      shapes.length > 0 &&
        el("div", { class: "crop-shapes", role: "group", "aria-label": "Shape" }, ...buttons),
      measure,
      el("div", { class: "row" }, keep, use),
    ),
    refusal,
    help,
  );
  picture.addEventListener("error", () =>
    setText(refusal, "The photo cannot be shown. Close this, and try again."),
  );
  frame.box.setAttribute("aria-describedby", help.id);
  frame.box.addEventListener(
    "keydown",
    (event) => event.key === "Enter" && (event.preventDefault(), use.click()),
  );
  const had = edges && (edges[2] - edges[0]) / (edges[3] - edges[1]);
  chooseShape(choices.findIndex(({ shape }) => !had || !shape || Math.abs(shape / had - 1) < SAME_SHAPE));
  showMeasure();
  frame.box.focus();
  return new Promise((done) => dialog.addEventListener("close", () => done(dialog.returnValue || null)));
}
