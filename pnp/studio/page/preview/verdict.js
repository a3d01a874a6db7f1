/** Each faulty file's first error, kept in view wherever the page is scrolled to. */

import { el, reconcile, sentence } from "../parts/dom.js";

/** @import { Finding } from "../parts/findings.js" */

const MOST_FILES = 3;

export class Verdict {
  element = el("div", { class: "troubles", role: "alert" });

  /** @param {Finding[]} errors @param {(file: string) => HTMLElement} partFor */
  show(errors, partFor) {
    const files = [...new Set(errors.map((found) => found.file))].slice(0, MOST_FILES);
    const lines = files.map((file) => {
      const [first, ...rest] = errors.filter((found) => found.file === file);
      const place = first.line ? `${file}, line ${first.line}:` : `${file}:`;
      return {
        file,
        place,
        words: sentence(first.message) + (rest.length ? ` And ${rest.length} more.` : ""),
      };
    });
    reconcile(
      this.element,
      lines,
      ({ place, words }) => place + words,
      ({ file, place, words }) =>
        el(
          "div",
          { class: "trouble" },
          el("p", {}, el("strong", {}, place), " ", words),
          el(
            "button",
            { type: "button", "aria-label": `Show ${file}`, onclick: () => partFor(file).scrollIntoView() },
            "Show",
          ),
        ),
    );
  }
}
