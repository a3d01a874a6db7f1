/** One file of a preview. Its elements stay from save to save, and so do the focus and the scrolling. */

import { Stage } from "../board/stage.js";
import { CardGrid } from "../parts/cards.js";
import { el, reconcile, sentence, setText } from "../parts/dom.js";
import { FindingsList } from "../parts/findings.js";
import { icon } from "../parts/icons.js";
import { inWords } from "../parts/notices.js";
import { ProgressBar } from "../parts/progress.js";
import { offerDownload, request } from "../parts/server.js";

/** @import { Drawn } from "../board/stage.js" */
/** @import { CardView } from "../parts/cards.js" */
/** @import { Finding } from "../parts/findings.js" */
/** @import { Choices } from "./choices.js" */
/**
 * @typedef {object} FileView
 * @property {string} name
 * @property {Finding[]} findings
 * @property {string[]} facts
 * @property {string[]} parts
 * @property {string} stem of its downloads' names
 * @property {boolean} stale
 * @property {boolean} printable
 * @property {Drawn} [board]
 * @property {CardView[]} [cards]
 */

export class FilePart {
  #cards = new CardGrid();
  #findings = new FindingsList({ withSource: true });
  #facts = el("ul", { class: "facts" });
  #stale = el("p", { class: "remark" });
  #blocked = el("p", { class: "help refusal", role: "status" });
  #parts = el("div", { class: "row" });
  #progress = new ProgressBar();
  #kit = el(
    "button",
    { type: "button", class: "primary", onclick: () => this.#download("kit") },
    icon("download"),
    "Download the kit",
  );
  #paper = el("p", { class: "help" });
  #index = 0;
  #stem = "";

  /** @param {string} name @param {Choices} choices */
  constructor(name, choices) {
    this.choices = choices;
    this.stage = new Stage(`A picture of ${name}`);
    this.picture = el(
      "div",
      { class: "previewed" },
      this.stage.zoomButtons,
      this.stage.element,
      this.#cards.element,
    );
    const downloads = [
      el("div", { class: "row" }, this.#kit, this.#paper),
      this.#parts,
      this.#progress.element,
      this.#blocked,
    ];
    const about = [el("h2", {}, name), this.#facts, ...downloads, this.#findings.element];
    const side = el(
      "div",
      { class: "side panel stack", tabindex: 0, role: "group", "aria-label": `About ${name}` },
      ...about,
    );
    this.element = el(
      "section",
      { class: "file-part", "aria-label": name },
      side,
      el("div", {}, this.#stale, this.picture),
    );
  }

  /** @param {FileView} file @param {number} index @param {Finding[]} errors those of all the files */
  async show({ name, findings, facts, parts, stem, stale, printable, board, cards }, index, errors) {
    const own = errors.find((found) => found.file === name);
    const others = [...new Set(errors.map((found) => found.file))].join(" and ");
    [this.#index, this.#stem] = [index, stem];
    this.showPaper(printable ? "Counting its sheets…" : "");
    reconcile(this.#facts, facts, String, (fact) => el("li", {}, fact));
    reconcile(this.#parts, parts, String, (part) =>
      el("button", { type: "button", class: "small", onclick: () => this.#download(part) }, `${part}.pdf`),
    );
    this.#kit.setAttribute("aria-disabled", String(!printable));
    setText(
      this.#blocked,
      printable ? "" : `Nothing is printed until the errors in ${own ? name : others} are mended.`,
    );
    this.#findings.show(findings, { saysFine: printable });
    setText(this.#stale, stale ? `This is the last good picture. ${sentence(own?.message ?? "")}` : "");
    this.picture.classList.toggle("stale", stale);
    this.stage.element.hidden = this.stage.zoomButtons.hidden = !board;
    this.#cards.show(cards ?? [], stale ? [] : findings);
    if (board) await this.stage.show(board);
    this.stage.mark(stale ? [] : findings);
  }

  /** @param {string} words for what the whole kit takes */
  showPaper(words) {
    setText(this.#paper, words);
  }

  /** @param {string} part */
  async #download(part) {
    if (this.#kit.ariaDisabled === "true") return;
    setText(this.#blocked, "");
    this.#progress.start(`Making ${part}.pdf…`);
    try {
      const answer = await request(
        `/${part}.pdf?${new URLSearchParams({ ...this.choices.chosen, file: String(this.#index) })}`,
      );
      offerDownload(await answer.blob(), `${this.#stem}-${part}.pdf`);
    } catch (problem) {
      setText(this.#blocked, `${part}.pdf could not be made. ${inWords(problem)}`);
    }
    this.#progress.stop();
  }
}
