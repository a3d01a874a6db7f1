/** The top of an editor: what is being edited, where it is saved, and the way to printing it. */

import { placeOf } from "../places.js";
import { openDialog } from "./dialog.js";
import { el, setText } from "./dom.js";
import { Field } from "./fields.js";
import { icon, iconButton } from "./icons.js";
import { inWords } from "./notices.js";

/** @import { Doc } from "../saving/doc.js" */

export class FileHead {
  #title = el("h1");
  #summary = el("p", { class: "help" });
  #print = el("a", { class: "button primary" }, icon("print"), "Print");
  #workbook = el("p", { class: "remark", role: "status" });
  element = el(
    "div",
    { class: "file-head" },
    el(
      "div",
      { class: "named" },
      this.#title,
      this.#summary,
      iconButton("pen", "Rename", () => this.#rename()),
    ),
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
    const { name, isWorkbook, madeFrom, isWorkbookNewer } = this.doc.file;
    setText(this.#title, title);
    setText(this.#summary, summary ? `${name}: ${summary}` : name);
    this.#print.href = placeOf("print", { [this.doc.kind]: name });
    const beforehand = `${name} is a workbook, which pnp never rewrites. Your edits will go to a CSV file beside it.`;
    const since = isWorkbookNewer ? "has changed since, and those changes are not here" : "is as it was";
    const afterwards = `Your edits are saved in ${name}. The workbook ${madeFrom} ${since}.`;
    setText(this.#workbook, isWorkbook ? beforehand : madeFrom && afterwards);
  }

  #rename() {
    const value = this.doc.name.replace(/^.*\/|\.[^.]*$/g, "");
    const name = new Field({ label: "Its name", kind: "text", value }, () => null);
    const refusal = el("p", { class: "help refusal", role: "alert" });
    const rename = async () => {
      const problem = await this.doc.rename(name.input.value);
      return problem ? setText(refusal, inWords(problem)) : dialog.close();
    };
    const done = el("div", { class: "row" }, el("button", { class: "primary", onclick: rename }, "Rename"));
    const onsubmit = (/** @type {Event} */ event) => event.preventDefault();
    const form = el("form", { class: "stack", onsubmit }, name.element, refusal, done);
    const dialog = openDialog(`Rename this ${this.doc.kind}`, "small", form);
    name.input.focus();
    if (name.input instanceof HTMLInputElement) name.input.select();
  }
}
