/** Cards as they will print, each of which can be enlarged. */

import { enlarge } from "./dialog.js";
import { el, reconcile, sentence } from "./dom.js";
import { address } from "./server.js";

/** @import { Finding } from "./findings.js" */
/** @typedef {{ line: number, title: string, copies: number, picture: string | null, marks: number[] }} CardView */

const PAGEFUL = 60;
const PIXELS = { small: 480, large: 1200 };

/** @param {CardView} card @param {Finding[]} findings */
export function cardTile(card, findings) {
  const [number] = card.marks;
  const fault = findings[number - 1];
  const { picture, title } = card;
  const face = picture
    ? el(
        "button",
        {
          class: "card-face",
          type: "button",
          "aria-label": `Enlarge ${title}`,
          onclick: () => enlarge(title, address(picture, { width: PIXELS.large }), "card"),
        },
        el("img", { loading: "lazy", alt: "", src: address(picture, { width: PIXELS.small }) }),
      )
    : el(
        "p",
        { class: "card-face unread" },
        `Line ${card.line} is not printed. ${sentence(fault?.message ?? "")}`,
      );
  return el(
    "li",
    { class: `card-tile ${fault?.severity ?? ""}` },
    face,
    fault && el("span", { class: "badge" }, String(number)),
    card.copies > 1 && el("span", { class: "copies" }, `× ${card.copies}`),
  );
}

/** The faulty ones come first. */
export class CardGrid {
  #most = PAGEFUL;
  #list = el("ul", { class: "cards" });
  #more = el("button", { type: "button", hidden: true, onclick: () => this.#showMore() });
  element = el("div", {}, this.#list, this.#more);
  /** @type {[CardView[], Finding[]]} */
  #latest = [[], []];

  /** @param {CardView[]} cards @param {Finding[]} findings */
  show(cards, findings) {
    this.#latest = [cards, findings];
    const rank = (/** @type {CardView} */ card) =>
      ["error", "warning", undefined].indexOf(findings[card.marks[0] - 1]?.severity);
    const shown = cards.toSorted((one, other) => rank(one) - rank(other)).slice(0, this.#most);
    const keyOf = (/** @type {CardView} */ card) =>
      JSON.stringify([card.picture ?? card.line, card.marks, findings[card.marks[0] - 1]?.message]);
    reconcile(this.#list, shown, keyOf, (card) => cardTile(card, findings));
    this.#more.hidden = shown.length === cards.length;
    this.#more.textContent = `Show more of the other ${cards.length - shown.length}`;
  }

  #showMore() {
    this.#most += PAGEFUL;
    this.show(...this.#latest);
  }
}
