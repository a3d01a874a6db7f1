/** The command that does the same. */

import { el, setText } from "../parts/dom.js";
import { icon } from "../parts/icons.js";
import { notice } from "../parts/notices.js";

/** @import { JobView } from "./job.js" */

export class Command {
  #line = el("code");
  #where = el("p", { class: "help" });
  #copy = el("button", { type: "button", onclick: () => this.#take() }, icon("copy"), "Copy");
  element = el(
    "section",
    { class: "panel stack command" },
    el("h2", {}, "The command that does the same"),
    el("div", { class: "row" }, this.#line, this.#copy),
    this.#where,
  );

  /** @param {JobView} view */
  show({ command, settings }) {
    setText(this.#line, command);
    setText(
      this.#where,
      `Run it in this folder. Your choices of look and paper are saved there, in ${settings}.`,
    );
  }

  async #take() {
    try {
      await navigator.clipboard.writeText(this.#line.textContent ?? "");
      notice("The command is copied.");
    } catch {
      getSelection()?.selectAllChildren(this.#line);
      notice("This browser keeps its clipboard to itself. The command is selected, for you to copy.");
    }
  }
}
