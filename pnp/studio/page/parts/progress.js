import { el, setText } from "./dom.js";

/** @import { Step } from "./server.js" */

/** A bar for long work, hidden while there is none. */
export class ProgressBar {
  #bar = el("progress");
  #words = el("span");
  element = el("label", { class: "progress", hidden: true }, this.#words, this.#bar);

  /** @param {string} words */
  start(words) {
    setText(this.#words, words);
    this.#bar.removeAttribute("value");
    this.element.hidden = false;
  }

  /** @param {Step} step */
  advance = ({ done, total }) => {
    if (total) Object.assign(this.#bar, { max: total, value: done });
  };

  stop() {
    this.element.hidden = true;
  }
}
