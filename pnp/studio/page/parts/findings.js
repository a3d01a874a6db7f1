import { counted, el, fill, reconcile, sentence, setText } from "./dom.js";
import { icon } from "./icons.js";

/** @import { Child } from "./dom.js" */
/**
 * @typedef {object} Finding
 * @property {string} file
 * @property {number | null} line
 * @property {number | null} column
 * @property {string} code
 * @property {"error" | "warning"} severity
 * @property {string} message
 * @property {string} hint
 * @property {string} source
 * @property {number[]} squares
 * @property {number[]} lines
 * @property {import("./remedies.js").Remedy[]} [buttons]
 * @property {{ id: string, label: string } | null} [mend]
 */

const MOST_SHOWN = 200;

/** Such as "1 error and 2 warnings". @param {Finding[]} findings */
export function tally(findings) {
  const errors = findings.filter((found) => found.severity === "error").length;
  const warnings = findings.length - errors;
  return [errors && counted(errors, "error"), warnings && counted(warnings, "warning")]
    .filter(Boolean)
    .join(" and ");
}

/** The line with its fault marked, since a row of carets under it would not wrap with it. @param {string} source */
function excerpt(source) {
  const [line, carets = ""] = source.split("\n").map((row) => [...row.slice(row.indexOf("|") + 2)]);
  const [start, end] = [Math.max(0, carets.indexOf("^")), carets.lastIndexOf("^") + 1];
  const part = (/** @type {number} */ from, to = Infinity) => line.slice(from, to).join("");
  return el("pre", {}, part(0, start), end > 0 && el("mark", {}, part(start, end)), part(end));
}

/** Numbered as they are marked on the picture. */
export class FindingsList {
  #list = el("ol", { class: "findings" });
  #more = el("p", { class: "help" });
  #fine = el("p", { class: "fine", hidden: true });
  element = el("div", { tabindex: -1 }, this.#list, this.#more, this.#fine);

  /**
   * `action` gives a finding's buttons, with any advice that goes with them, in place of its hint.
   * @param {{ withSource?: boolean, withFile?: boolean, action?: (finding: Finding) => Child }} [how]
   */
  constructor(how = {}) {
    this.how = how;
  }

  /** @param {Finding[]} findings */
  show(findings, { saysFine = true } = {}) {
    const keyOf = (/** @type {Finding} */ found, /** @type {number} */ index) =>
      JSON.stringify([index, found]);
    this.#fine.hidden = findings.length > 0 || !saysFine;
    if (this.#fine.hidden) fill(this.#fine);
    else fill(this.#fine, icon("tick"), "No faults found.");
    reconcile(this.#list, findings.slice(0, MOST_SHOWN), keyOf, (found, index) =>
      this.#item(found, index + 1),
    );
    const more = findings.length - MOST_SHOWN;
    setText(this.#more, more > 0 ? `And ${more} more, once these are mended.` : "");
  }

  /** @param {Finding} found @param {number} number */
  #item(found, number) {
    const { withSource, withFile, action } = this.how;
    const button = action?.(found);
    // A line helps only someone who has a text editor open, or must open one.
    const hasLine = found.line && (withSource || withFile || (found.code === "bad-file" && !button));
    const place = [withFile && found.file, hasLine && `line ${found.line}`, withSource && found.code];
    const kind = found.severity === "error" ? "Stops printing" : "Worth a look";
    return el(
      "li",
      { class: `finding ${found.severity}` },
      el("span", { class: "badge" }, String(number)),
      el(
        "p",
        { class: "where" },
        el("strong", {}, kind),
        ...place.filter(Boolean).map((part) => ` · ${part}`),
      ),
      el("p", {}, sentence(found.message)),
      withSource && found.source && excerpt(found.source),
      button || (found.hint && el("p", { class: "hint" }, sentence(found.hint))),
    );
  }
}
