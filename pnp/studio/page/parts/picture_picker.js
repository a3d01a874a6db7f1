/** Choosing a picture: one of pnp's, an emoji, or a photo. */

import { openDialog } from "./dialog.js";
import { el, reconcile, setText } from "./dom.js";
import { acceptDrops, chooseFile, firstOf, PICTURES, takeInPicture } from "./files.js";
import { icon } from "./icons.js";
import { inWords } from "./notices.js";
import { address, ask, isAborted } from "./server.js";

const TYPING_PAUSE = 180; // milliseconds

/** @param {string} name @param {string} owner the file that names it @param {number} width in pixels */
export const artAddress = (name, owner, width) => address("/api/art", { name, for: owner, width });

/**
 * Its name, "" for no picture, or null if the user thought better of it.
 * @param {string} owner the file that will name it @returns {Promise<string | null>}
 */
export function pickPicture(owner, { title = "Choose a picture", none = "No picture" } = {}) {
  return new Promise((done) => {
    const [list, status] = [el("ul", { class: "picture-list" }), el("p", { class: "help", role: "status" })];
    let [asking, timer] = [new AbortController(), 0];

    function choose(/** @type {string} */ name) {
      done(name);
      dialog.close();
    }

    function choice(/** @type {string} */ name) {
      const picture = el("img", { loading: "lazy", alt: "", src: artAddress(name, owner, 160) });
      return el(
        "li",
        {},
        el("button", { type: "button", onclick: () => choose(name) }, picture, el("span", {}, name)),
      );
    }

    async function search() {
      asking.abort();
      asking = new AbortController();
      try {
        const query = new URLSearchParams({ like: words.value, for: owner });
        const { names, more } = await ask(`/api/pictures?${query}`, undefined, asking.signal);
        reconcile(list, names, String, choice);
        setText(
          status,
          more ? "Type to find more." : names.length ? "" : "No picture has such a name. Try a simpler word.",
        );
      } catch (problem) {
        if (!isAborted(problem)) setText(status, inWords(problem));
      }
    }

    async function takeIn(/** @type {File | undefined} */ file) {
      if (!file) return;
      setText(status, `Taking in ${file.name}…`);
      await takeInPicture(file, owner).then(choose, (problem) => setText(status, inWords(problem)));
    }

    const words = el("input", {
      type: "search",
      autofocus: true,
      "aria-label": "Search the pictures",
      placeholder: "Search: frog, pizza, rocket…",
    });
    words.addEventListener("input", () => {
      clearTimeout(timer);
      timer = setTimeout(search, TYPING_PAUSE);
    });
    const own = el(
      "button",
      { type: "button", onclick: () => chooseFile(PICTURES).then(takeIn) },
      icon("upload"),
      "Use a photo",
    );
    const bare = el("button", { type: "button", onclick: () => choose("") }, none);
    const dialog = openDialog(title, "picker", el("div", { class: "row" }, words, own, bare), status, list);
    dialog.addEventListener("close", () => done(null));
    acceptDrops(dialog, (files) => takeIn(firstOf(files)[0]));
    search();
  });
}
