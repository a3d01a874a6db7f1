/** Choosing a picture: one of pnp's, an emoji, or a photo. */

import { aboutPicture, cropPhoto } from "./crop.js";
import { openDialog } from "./dialog.js";
import { el, fill, reconcile, setText } from "./dom.js";
import { acceptDrops, chooseFile, firstOf, PICTURES, takeInPicture } from "./files.js";
import { icon } from "./icons.js";
import { inWords } from "./notices.js";
import { address, ask, isAborted } from "./server.js";

/** @import { Photo, Place } from "./crop.js" */

const TYPING_PAUSE = 180; // milliseconds

/** @param {string} name @param {string} owner the file that names it @param {number} width in pixels */
export const artAddress = (name, owner, width) => address("/api/art", { name, for: owner, width });

/** A file is called by its name alone. @param {string} name */
export const pictureCalled = (name) =>
  name.replace(/^.*\//, "").replace(/-crop(-\d+){4,5}\.\w+$/, ", cropped");

/**
 * Its name, "" for no picture, or null if the user thought better of it.
 * The search starts from the `current` picture's name if there is no such picture, and otherwise from the `subject`.
 * @param {string} owner the file that will name it
 * @param {{ title?: string, current?: string, subject?: string, place?: Place }} [about]
 * @returns {Promise<string | null>}
 */
export function pickPicture(owner, { title = "Choose a picture", current = "", subject = "", place } = {}) {
  return new Promise((done) => {
    const [list, status] = [el("ul", { class: "picture-list" }), el("p", { class: "help", role: "status" })];
    const inUse = el("div", { class: "photo-in-use", hidden: true });
    let [asking, timer, isTyped] = [new AbortController(), 0, false];

    function choose(/** @type {string} */ name) {
      done(name);
      dialog.close();
    }

    function choice(/** @type {string} */ name) {
      const picture = el("img", { loading: "lazy", alt: "", src: artAddress(name, owner, 160) });
      return el(
        "li",
        {},
        el(
          "button",
          { type: "button", onclick: () => choose(name) },
          picture,
          el("span", {}, pictureCalled(name)),
        ),
      );
    }

    /** @returns {Promise<void>} */
    async function search() {
      asking.abort();
      asking = new AbortController();
      try {
        const query = new URLSearchParams({ like: words.value, for: owner });
        const { names, more } = await ask(`/api/pictures?${query}`, undefined, asking.signal);
        if (!names.length && words.value && !isTyped) return startFrom("");
        reconcile(list, names, String, choice);
        setText(
          status,
          more ? "Type to find more." : names.length ? "" : "No picture has such a name. Try a simpler word.",
        );
      } catch (problem) {
        if (!isAborted(problem)) setText(status, inWords(problem));
      }
    }

    function startFrom(/** @type {string} */ text) {
      words.value = text;
      if (document.activeElement === words) words.select();
      return search();
    }

    async function crop(/** @type {Photo} */ photo) {
      const name = await cropPhoto(photo, owner);
      if (name) choose(name);
      return name;
    }

    function offerCrop(/** @type {Photo} */ photo, /** @type {string} */ name) {
      const button = el(
        "button",
        { type: "button", class: "primary", onclick: () => crop(photo) },
        icon("crop"),
        "Crop it",
      );
      const called = el("p", {}, pictureCalled(name));
      fill(inUse, el("img", { alt: "", src: artAddress(name, owner, 160) }), called, button);
      inUse.hidden = false;
    }

    async function takeIn(/** @type {File | undefined} */ file) {
      if (!file) return;
      setText(status, `Taking in ${file.name}…`);
      try {
        const name = await takeInPicture(file, owner);
        const { photo } = await aboutPicture(name, owner, place);
        setText(status, "");
        if (!photo) choose(name);
        else if (dialog.open && !(await crop(photo))) await startFrom("");
      } catch (problem) {
        setText(status, inWords(problem));
      }
    }

    /** The list comes last, so that nothing moves under a finger. */
    async function start() {
      const { isKnown, photo } = current
        ? await aboutPicture(current, owner, place)
        : { isKnown: true, photo: null };
      if (photo) offerCrop(photo, current);
      if (!isTyped) await startFrom(!isKnown ? current : photo ? "" : subject);
    }

    const words = el("input", {
      type: "search",
      autofocus: true,
      "aria-label": "Search the pictures",
      placeholder: "Search: frog, pizza, rocket…",
    });
    words.addEventListener("input", () => {
      isTyped = true;
      clearTimeout(timer);
      timer = setTimeout(search, TYPING_PAUSE);
    });
    const own = el(
      "button",
      { type: "button", onclick: () => chooseFile(PICTURES).then(takeIn) },
      icon("upload"),
      "Use a photo",
    );
    const bare = el("button", { type: "button", onclick: () => choose("") }, "No picture");
    const dialog = openDialog(
      title,
      "picker",
      el("div", { class: "row" }, words, own, bare),
      inUse,
      status,
      list,
    );
    dialog.addEventListener("close", () => done(null));
    acceptDrops(dialog, (files) => takeIn(firstOf(files)[0]));
    start().catch((problem) => setText(status, inWords(problem)));
  });
}
