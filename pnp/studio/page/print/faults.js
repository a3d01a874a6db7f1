/** What is wrong with any of the job's files, each with the way to mend it. */

import { el, fill, sentence } from "../parts/dom.js";
import { FindingsList } from "../parts/findings.js";
import { complain, inWords } from "../parts/notices.js";
import { mendButton, remedies } from "../parts/remedies.js";
import { Problem } from "../parts/server.js";
import { placeOf } from "../places.js";

/** @import { Child } from "../parts/dom.js" */
/** @import { Remedy, Taker } from "../parts/remedies.js" */
/** @import { Look } from "./look.js" */
/** @import { Names } from "./names.js" */
/** @import { OwnedFinding } from "./proofs.js" */

/** @type {Record<string, string>} */
const FIELDS = { title: "title", name: "name", word: "word", art: "picture", picture: "picture" };

export class Faults {
  #list = new FindingsList({
    withFile: true,
    action: (found) => this.#mend(/** @type {OwnedFinding} */ (found)),
  });
  #refusal = el("div", { class: "remark refusal", role: "status" });
  element = el("div", { class: "faults", tabindex: -1 }, this.#refusal, this.#list.element);

  /** @param {Look} look @param {Names} names @param {Taker} own */
  constructor(look, names, own) {
    this.names = names;
    this.look = look;
    this.own = own;
  }

  /** @param {OwnedFinding[]} findings @param {unknown} [problem] that is no file's fault */
  show(findings, problem) {
    const errorsFirst = findings.toSorted((one, other) => one.severity.localeCompare(other.severity));
    this.#list.show(errorsFirst, { saysFine: false });
    const buttons = problem instanceof Problem && this.#remedies(problem);
    const words = buttons ? sentence(problem.message) : problem && inWords(problem);
    fill(this.#refusal, Boolean(problem) && `This cannot be printed. ${words}`, buttons);
  }

  /** @param {OwnedFinding} found */
  #mend(found) {
    return this.#remedies(found, this.#way(found));
  }

  /** @param {{ hint: string, buttons?: Remedy[] }} found @param {Child} [more] */
  #remedies(found, more) {
    return remedies(found, this.own, () => this.look.refresh(), more);
  }

  /** @param {OwnedFinding} found */
  #way({ owner, file, line, severity, fields: [field] }) {
    const { settings, set } = this.look;
    if (field) return mendButton(`Go to the ${FIELDS[field.split(".")[0]]}`, () => this.names.goTo(field));
    if (owner === "board" || owner === "deck")
      return el("a", { class: "button mend", href: placeOf(owner, { name: file }) }, `Open ${file}`);
    if (!owner || severity !== "error") return null;
    if (owner !== "settings")
      return mendButton(`Print without this ${owner}`, () => set(owner, "").then(complain));
    return line
      ? mendButton(`Make line ${line} a comment`, () => settings.edit({ do: "ignore", line }))
      : null;
  }
}
