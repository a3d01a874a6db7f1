/** What is wrong with any of the job's files, each with the way to mend it. */

import { el, sentence, setText } from "../parts/dom.js";
import { FindingsList } from "../parts/findings.js";
import { complain, inWords } from "../parts/notices.js";
import { docs } from "../saving/docs.js";
import { placeOf } from "../places.js";

/** @import { Look } from "./look.js" */
/** @import { OwnedFinding } from "./proofs.js" */

export class Faults {
  #list = new FindingsList({
    withFile: true,
    action: (found) => this.#mend(/** @type {OwnedFinding} */ (found)),
  });
  #refusal = el("p", { class: "remark refusal", role: "status" });
  #unsaved = el("p", { class: "remark", role: "status" });
  element = el("div", { class: "faults", tabindex: -1 }, this.#unsaved, this.#refusal, this.#list.element);

  /** @param {Look} look */
  constructor(look) {
    this.look = look;
  }

  /** @param {OwnedFinding[]} findings @param {unknown} [problem] that is no file's fault */
  show(findings, problem) {
    const errorsFirst = findings.toSorted((one, other) => one.severity.localeCompare(other.severity));
    this.#list.show(errorsFirst, { saysFine: false });
    setText(this.#refusal, problem ? `This cannot be printed. ${inWords(problem)}` : "");
  }

  showUnsaved() {
    const names = docs.filter((doc) => doc.isUnsaved && doc.trouble).map((doc) => doc.name);
    const words = `Your last edits to ${names.join(" and ")} are not saved, so they will not be printed.`;
    setText(this.#unsaved, names.length ? words : "");
  }

  /** @param {OwnedFinding} found */
  #mend(found) {
    const [way, { line, hint }] = [this.#way(found), found];
    const words = `${line ? `Line ${line}. ` : ""}${sentence(hint)}`;
    return way && el("div", {}, el("p", { class: "hint" }, words), way);
  }

  /** @param {OwnedFinding} found */
  #way({ owner, file, line, severity }) {
    const { settings, set } = this.look;
    const button = (/** @type {string} */ label, /** @type {() => unknown} */ onclick) =>
      el("button", { type: "button", class: "mend", onclick }, label);
    if (owner === "board" || owner === "deck")
      return el("a", { class: "button mend", href: placeOf(owner, { name: file }) }, `Open ${file}`);
    if (!owner || severity !== "error") return null;
    if (owner !== "settings")
      return button(`Print without this ${owner}`, () => set(owner, "").then(complain));
    return line ? button(`Make line ${line} a comment`, () => settings.edit({ do: "ignore", line })) : null;
  }
}
