/** "Which column is which?": pnp's guesses about a spreadsheet or a paste, to be confirmed. */

import { openDialog } from "../parts/dialog.js";
import { counted, el, fill, sentence, setText } from "../parts/dom.js";
import { inWords } from "../parts/notices.js";
import { ask } from "../parts/server.js";
import { openDoc } from "../saving/docs.js";

/** @import { Cells } from "./rows.js" */
/** @typedef {{ name: string, content?: string, cells?: string[][], deck?: Cells[] }} Source with the rows of the `deck` that it may add to */
/** @typedef {{ header: string, samples: string[], field: string, doubt: string, isAddresses: boolean }} SheetColumn */
/** @typedef {{ key: string, label: string }} Named */
/**
 * @typedef {object} Look
 * @property {Named[]} fields
 * @property {string[]} sheets
 * @property {Named[]} languages
 * @property {string} language
 * @property {string} currentLanguage
 * @property {boolean} hasHeader
 * @property {boolean} mayHaveHeader
 * @property {string[]} above the rows over the headings
 * @property {number} rows
 * @property {number} present how many of them the deck has
 * @property {number} deleted how many it lacks, though it has later answers
 * @property {SheetColumn[]} columns
 */
/**
 * @typedef {object} Purpose
 * @property {string} verb
 * @property {string} remark
 * @property {Record<string, string>} [proposed] fields, by their headers
 * @property {(request: object, setLanguage: () => Promise<void>) => Promise<unknown>} take
 * @property {{ label: string, take: () => unknown }} [instead]
 */

const UNCHOSEN = "?";

/** @param {object} request @returns {Promise<Look>} */
export const lookInto = (request) => ask("/api/spreadsheet/look", request);

/** Resolves once it is closed. @param {Source} source @param {Look} look @param {Purpose} purpose */
export function chooseColumns(source, look, purpose) {
  const { dialog } = new ColumnDialog(source, look, purpose);
  return new Promise((done) => dialog.addEventListener("close", done));
}

class ColumnDialog {
  /** What the user has chosen stays when pnp looks again. @type {Map<string, string>} */
  #chosen = new Map();
  /** @type {ReturnType<typeof columnChooser>[]} */ #choosers = [];
  /** @type {{ sheet?: number, hasHeader?: boolean, language?: string }} */ #said = {};
  #looking = Promise.resolve();
  #sheet = el("select", { onchange: ({ target }) => this.#lookAgain({ sheet: target.selectedIndex }) });
  #language = el("select", {
    onchange: ({ target }) => this.#lookAgain({ ...this.#said, language: target.value }),
  });
  #hasHeader = el("input", {
    type: "checkbox",
    onchange: ({ target }) => this.#lookAgain({ ...this.#said, hasHeader: target.checked }),
  });
  #onlyNew = el("input", { type: "checkbox", checked: true, onchange: () => this.#showChoice() });
  #news = el("span");
  #newsRow = el("label", { class: "sheet-news" }, this.#onlyNew, this.#news);
  #notes = el("p", { class: "help", role: "status" });
  #list = el("ul", { class: "sheet-columns" });
  #refusal = el("p", { class: "help refusal", role: "alert" });
  #go = el("button", { type: "button", class: "primary", onclick: () => this.#submit() });

  /** @param {Source} source @param {Look} look @param {Purpose} purpose */
  constructor(source, look, purpose) {
    this.source = source;
    this.look = look;
    this.purpose = purpose;
    const { instead, remark } = purpose;
    fill(this.#sheet, ...look.sheets.map((name) => el("option", {}, name)));
    fill(this.#language, ...look.languages.map(({ key, label }) => el("option", { value: key }, label)));
    this.dialog = openDialog(
      "Which column is which?",
      "sheet-dialog",
      el(
        "div",
        { class: "sheet-body" },
        el(
          "p",
          { class: "help" },
          `These are pnp's guesses for ${source.name}. Give two columns the same part to join them.`,
        ),
        el(
          "div",
          { class: "row" },
          look.sheets.length > 1 && el("label", { class: "row" }, "Sheet", this.#sheet),
          el("label", { class: "row" }, this.#hasHeader, "The first row is headings"),
          el("label", { class: "row" }, "Language", this.#language),
        ),
        this.#notes,
        this.#newsRow,
        this.#list,
      ),
      this.#refusal,
      el(
        "div",
        { class: "row sheet-foot" },
        el("p", { class: "help" }, remark),
        instead && el("button", { type: "button", onclick: () => this.#takeInstead() }, instead.label),
        this.#go,
      ),
    );
    this.#showLook();
  }

  /** @param {{ sheet?: number, hasHeader?: boolean, language?: string }} said */
  #lookAgain(said) {
    this.#said = said;
    this.#looking = lookInto({ ...this.source, ...said }).then(
      (look) => {
        if (said !== this.#said) return;
        this.look = look;
        this.#showLook();
      },
      (problem) => setText(this.#refusal, inWords(problem)),
    );
  }

  #showLook() {
    const { columns, fields, hasHeader, language, currentLanguage, above, rows, present, deleted } =
      this.look;
    this.#hasHeader.checked = hasHeader;
    this.#language.value = language;
    const notes = [
      language !== currentLanguage &&
        `This folder's games will be printed in ${this.#language.selectedOptions[0].text}.`,
      above.length > 0 && `What stands above the headings makes no card: ${above.join(" · ")}`,
    ];
    setText(this.#notes, notes.filter(Boolean).join(" "));
    const are = (/** @type {number} */ count) => `${count} ${count === 1 ? "is" : "are"}`;
    const older = deleted ? `, and ${are(deleted)} older and no longer in it` : "";
    this.#newsRow.hidden = !present;
    setText(
      this.#news,
      `Only what is new: ${are(rows - present - deleted)} new, ${are(present)} in the deck already${older}.`,
    );
    this.#choosers = columns.map((column) => {
      const { header, doubt, field } = column;
      const guess = this.purpose.proposed?.[header] ?? field;
      const first = this.#chosen.get(header) ?? (guess || (doubt && UNCHOSEN));
      return columnChooser(column, first, fields, (chosen) => {
        this.#chosen.set(header, chosen);
        this.#showChoice();
      });
    });
    fill(this.#list, ...this.#choosers.map((chooser) => chooser.element));
    this.#showChoice();
  }

  get #count() {
    const { rows, present, deleted } = this.look;
    return this.#onlyNew.checked ? rows - present - deleted : rows;
  }

  #showChoice() {
    for (const { select, show } of this.#choosers)
      show(this.#choosers.filter((other) => other.select.value === select.value).length > 1);
    setText(
      this.#go,
      this.#count ? `${this.purpose.verb} ${counted(this.#count, "card")}` : `${this.purpose.verb} nothing`,
    );
    setText(this.#refusal, "");
  }

  #takeInstead() {
    this.dialog.close();
    return this.purpose.instead?.take();
  }

  async #submit() {
    await this.#looking;
    if (!this.#count) return this.dialog.close();
    const open = this.#choosers.find(({ select }) => select.value === UNCHOSEN)?.select;
    if (open) {
      setText(this.#refusal, `Choose what to do with “${open.ariaLabel}”.`);
      return open.focus();
    }
    const { hasHeader, language } = this.look;
    const fields = this.#choosers.map(({ select }) => select.value);
    const deck = this.#onlyNew.checked ? this.source.deck : [];
    const request = { ...this.source, ...this.#said, hasHeader, language, fields, deck };
    await this.purpose
      .take(request, () => this.#setLanguage())
      .then(
        () => this.dialog.close(),
        (problem) => setText(this.#refusal, inWords(problem)),
      );
  }

  async #setLanguage() {
    const { language, currentLanguage } = this.look;
    if (language === currentLanguage) return;
    const settings = await openDoc("settings", "pnp.toml");
    await settings.edit({ do: "set", key: "language", value: language });
  }
}

/** @param {SheetColumn} column @param {string} first @param {Named[]} fields @param {(field: string) => void} onChoice */
function columnChooser({ header, samples, doubt, isAddresses }, first, fields, onChoice) {
  const offered = [
    ...(first === UNCHOSEN ? [{ key: UNCHOSEN, label: "Choose…" }] : []),
    { key: "", label: "Kept, not printed" },
    ...(isAddresses ? [] : fields),
  ];
  const select = el(
    "select",
    { "aria-label": header, onchange: ({ target }) => onChoice(target.value) },
    ...offered.map(({ key, label }) => el("option", { value: key, selected: key === first }, label)),
  );
  const joined = el("small", { hidden: true }, "joined with another");
  const note = isAddresses
    ? "E-mail addresses are never printed."
    : doubt && sentence(`This column ${doubt}`);
  const element = el(
    "li",
    {},
    el(
      "div",
      {},
      el("strong", {}, header),
      el("p", { class: "help" }, samples.join(" · ") || "Empty"),
      note && el("p", { class: "sheet-note" }, note),
    ),
    el("div", { class: "field" }, select, joined),
  );
  function show(/** @type {boolean} */ isShared) {
    const isPrinted = !["", UNCHOSEN].includes(select.value);
    element.classList.toggle("chosen", isPrinted);
    element.classList.toggle("warning", select.value === UNCHOSEN);
    joined.hidden = !isPrinted || !isShared;
  }
  return { element, select, show };
}
