/** A spreadsheet from elsewhere: which sheet, and which of its columns holds what. */

import { openDialog } from "../parts/dialog.js";
import { counted, el, fill, setText } from "../parts/dom.js";
import { checkSize } from "../parts/files.js";
import { complain, inWords, notice } from "../parts/notices.js";
import { ask, Problem } from "../parts/server.js";
import { placeOf } from "../places.js";

/** @import { Doc } from "../saving/doc.js" */
/** @typedef {{ name: string, content: string }} Source */
/** @typedef {{ header: string, samples: string[], field: string }} SheetColumn */
/** @typedef {{ name: string, rows: number, columns: SheetColumn[] }} Sheet */
/** @typedef {{ sheets: Sheet[], fields: { key: string, label: string }[] }} Look */
/** @typedef {{ sheet: number, fields: string[], hasHeader: boolean }} Choice */
/** @typedef {{ verb: string, remark: string, proposed?: Record<string, string>, take: (choice: Choice) => Promise<unknown> }} Purpose */

export const SPREADSHEETS = ".csv,.tsv,.txt,.xlsx,.xls,.ods";

/** @param {File} file */
export const isSpreadsheet = (file) =>
  SPREADSHEETS.split(",").some((end) => file.name.toLowerCase().endsWith(end));

/** @param {File | undefined} file */
export const deckFromFile = (file) => file && sourceOf(file).then(deckFrom).catch(complain);

/**
 * A new file, which is then opened.
 * @param {Source} source @param {boolean} [isOwn] it is in the folder @param {Record<string, string>} [proposed]
 */
export function deckFrom(source, isOwn = false, proposed = {}) {
  return chooseColumns(source, {
    proposed,
    verb: "Make",
    remark: `The cards go into a new file in your folder. ${source.name} stays as it is.`,
    async take(choice) {
      const { name } = await ask("/api/spreadsheet/deck", { ...source, ...choice, isOwn });
      location.hash = placeOf("deck", { name });
      notice(`Your cards are in ${name}.`);
    },
  });
}

/** @param {File} file @param {Doc} doc @param {string[]} columns the deck's */
export async function addRowsFrom(file, doc, columns) {
  const source = await sourceOf(file);
  return chooseColumns(source, {
    verb: "Add",
    remark: `They go at the foot of ${doc.name}. One undo takes them out again.`,
    async take(choice) {
      const { rows } = await ask("/api/spreadsheet/rows", { ...source, ...choice, for: doc.name, columns });
      const refusal = await doc.tryEdit({ do: "add", rows });
      if (refusal) throw refusal;
      notice(`Added ${counted(rows.length, "card")} at the foot of the table.`);
    },
  });
}

/** @param {File} file @returns {Promise<Source>} */
async function sourceOf(file) {
  if (!isSpreadsheet(file))
    throw new Problem({
      message: `${file.name} is no spreadsheet`,
      hint: "use a CSV, TSV, xlsx, xls or ods file",
    });
  checkSize(file, "mostFile");
  const reader = new FileReader();
  await new Promise((done, fail) => {
    reader.onload = done;
    reader.onerror = () => fail(new Problem({ message: `${file.name} cannot be read` }));
    reader.readAsDataURL(file);
  });
  return { name: file.name, content: String(reader.result).split("base64,")[1] ?? "" };
}

/** @param {Source} source @param {Purpose} purpose */
async function chooseColumns(source, { verb, remark, proposed = {}, take }) {
  /** @type {Look} */
  const { sheets, fields } = await ask("/api/spreadsheet/look", source);
  const options = sheets.map(({ name, rows }) => el("option", {}, `${name} (${counted(rows, "row")})`));
  const sheet = el("select", { onchange: showSheet }, ...options);
  const hasHeader = el("input", { type: "checkbox", checked: true, onchange: showChoice });
  const list = el("ul", { class: "sheet-columns" });
  const refusal = el("p", { class: "help refusal", role: "alert" });
  const go = el("button", { type: "button", class: "primary", onclick: submit });
  /** @type {ReturnType<typeof columnChooser>[]} */
  let choosers = [];

  function showSheet() {
    choosers = sheets[sheet.selectedIndex].columns.map((column) =>
      columnChooser({ ...column, field: proposed[column.header] ?? column.field }, fields, showChoice),
    );
    fill(list, ...choosers.map((chooser) => chooser.element));
    showChoice();
  }

  function showChoice() {
    for (const chooser of choosers)
      chooser.show(choosers.filter((other) => other.select.value === chooser.select.value).length > 1);
    setText(go, `${verb} ${counted(sheets[sheet.selectedIndex].rows + Number(!hasHeader.checked), "card")}`);
    setText(refusal, "");
  }

  async function submit() {
    if (go.ariaDisabled === "true") return;
    go.ariaDisabled = "true";
    const chosen = choosers.map((chooser) => chooser.select.value);
    await take({ sheet: sheet.selectedIndex, fields: chosen, hasHeader: hasHeader.checked }).then(
      () => dialog.close(),
      (problem) => setText(refusal, inWords(problem)),
    );
    go.ariaDisabled = "false";
  }

  const dialog = openDialog(
    "Which column is which?",
    "sheet-dialog",
    el(
      "p",
      { class: "help" },
      `These are pnp's guesses for ${source.name}. Give two columns the same part to join them.`,
    ),
    el(
      "div",
      { class: "row" },
      sheets.length > 1 && el("label", { class: "row" }, "Sheet", sheet),
      el("label", { class: "row" }, hasHeader, "The first row is headings"),
    ),
    list,
    refusal,
    el("div", { class: "row sheet-foot" }, el("p", { class: "help" }, remark), go),
  );
  showSheet();
}

/** @param {SheetColumn} column @param {Look["fields"]} fields @param {() => void} onchange */
function columnChooser({ header, samples, field }, fields, onchange) {
  const select = el(
    "select",
    { "aria-label": header, onchange },
    el("option", { value: "" }, "Kept, not printed"),
    ...fields.map(({ key, label }) => el("option", { value: key, selected: key === field }, label)),
  );
  const joined = el("small", { hidden: true }, "joined with another");
  const element = el(
    "li",
    {},
    el("div", {}, el("strong", {}, header), el("p", { class: "help" }, samples.join(" · ") || "Empty")),
    el("div", { class: "field" }, select, joined),
  );
  function show(/** @type {boolean} */ isShared) {
    element.classList.toggle("chosen", Boolean(select.value));
    joined.hidden = !select.value || !isShared;
  }
  return { element, select, show };
}
