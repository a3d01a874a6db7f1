/** The top of an editor: what is being edited, where it is saved, and the way to printing it. */

import { placeOf } from "../places.js";
import { el, setText } from "./dom.js";
import { icon } from "./icons.js";

/** @import { Doc } from "../saving/doc.js" */

export class FileHead {
  #title = el("h1");
  #summary = el("p", { class: "help" });
  #print = el("a", { class: "button primary" }, icon("print"), "Print");
  #workbook = el("p", { class: "remark", role: "status" });
  element = el(
    "div",
    { class: "file-head" },
    el("div", {}, this.#title, this.#summary),
    this.#print,
    this.#workbook,
  );

  /** @param {Doc} doc */
  constructor(doc) {
    this.doc = doc;
    this.show(doc.name, "");
  }

  /** @param {string} title @param {string} summary */
  show(title, summary) {
    const { kind, name, isWorkbook, madeFrom } = this.doc;
    setText(this.#title, title);
    setText(this.#summary, summary ? `${name}: ${summary}` : name);
    this.#print.href = placeOf("print", { [kind]: name });
    const beforehand = `${name} is a workbook, which pnp never rewrites. Your edits will go to a CSV file beside it.`;
    const afterwards = `Your edits are saved in ${name}. The workbook ${madeFrom} is as it was.`;
    setText(this.#workbook, isWorkbook ? beforehand : madeFrom && afterwards);
  }
}
