/** Cells as a spreadsheet copies them. Its plain text has their words, and its HTML tells which are merged. */

/** Only a cell with a line break or a tab in it is put in quotes, so any other quotes are the cell's own. */
const QUOTED = /"((?:[^"\t\n]|"")*[\t\n](?:[^"]|"")*)"(?=[\t\n]|$)/y;
const PLAIN = /[^\t\n]*/y;

/** @param {DataTransfer} pasted @param {boolean} isInNewRow @returns {string[][] | null} null for a plain text */
export function pastedCells(pasted, isInNewRow) {
  const html = pasted.getData("text/html");
  const isFromSheet = /<table|data-sheets-/i.test(html);
  const text = pasted
    .getData("text/plain")
    .replace(/\r\n?/g, "\n")
    .replace(isFromSheet ? /\n$/ : /\n+$/, "");
  if (!text || !(isFromSheet || text.includes("\t") || (isInNewRow && text.trim().includes("\n"))))
    return null;
  const marked = html.split(/<tr\b/i).slice(1);
  const lines = text.split("\n").map((line) => line.split("\t"));
  // Where each line is a row, a quote that seems to run over several is not one.
  const isLineByLine =
    marked.length > 1 && marked.length === lines.length && !/(^|\t)"[^"\n]*\t.*"/m.test(text);
  const rows = isLineByLine ? lines : unquoted(text);
  if (marked.length === rows.length) fillMerged(rows, marked);
  return rows;
}

/** @param {string} text */
function unquoted(text) {
  /** @type {string[][]} */
  const rows = [];
  for (let at = 0; at <= text.length; at++) {
    if (at === 0 || text[at - 1] === "\n") rows.push([]);
    QUOTED.lastIndex = PLAIN.lastIndex = at;
    const [whole, inner] = QUOTED.exec(text) ?? PLAIN.exec(text) ?? [""];
    rows[rows.length - 1].push(inner?.replaceAll('""', '"') ?? whole);
    at += whole.length;
  }
  return rows;
}

/** A cell that is merged over several rows holds for each, as in a workbook. @param {string[][]} rows @param {string[]} marked each one's HTML */
function fillMerged(rows, marked) {
  /** The first row in which each column is free again. @type {number[]} */
  const freeFrom = [];
  marked.forEach((html, top) => {
    let column = 0;
    for (const tag of html.match(/<t[dh]\b[^>]*>/gi) ?? []) {
      const [down, across] = [/rowspan="?(\d+)/i, /colspan="?(\d+)/i].map((span) =>
        Number(span.exec(tag)?.[1] ?? 1),
      );
      while (freeFrom[column] > top) column++;
      if (column >= rows[top].length) break;
      for (const row of rows.slice(top + 1, top + down)) row[column] ||= rows[top][column];
      const end = Math.min(column + across, rows[top].length);
      while (column < end) freeFrom[column++] = top + down;
    }
  });
}
