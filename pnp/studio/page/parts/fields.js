/** Labelled inputs that save themselves. */

import { el, newId, setText } from "./dom.js";
import { inWords } from "./notices.js";

/**
 * @typedef {object} Control
 * @property {string} label
 * @property {"text" | "number" | "choice"} kind
 * @property {string | number | null} [value]
 * @property {string | number | null} [placeholder]
 * @property {string} [help]
 * @property {{ value: string | number | null, label: string }[]} [choices]
 * @property {number | null} [low]
 * @property {number | null} [high]
 */

const TYPING_PAUSE = 700; // milliseconds

export class Field {
  #sent = "";
  #waiting = 0;
  #timer = 0;

  /**
   * `commit` may resolve to a refusal, which is then shown under the field, with what was typed left as it is.
   * Prose is saved in each pause too, but half a number would mean something else.
   * @param {Control} control @param {(value: string) => unknown} commit
   */
  constructor(control, commit, { isProse = false } = {}) {
    const [id, noteId] = [newId(), newId()];
    const { kind, low, high, choices = [] } = control;
    this.commit = commit;
    this.help = control.help ?? "";
    this.input =
      kind === "choice"
        ? el(
            "select",
            { id },
            ...choices.map(({ value, label }) => el("option", { value: value ?? "" }, label)),
          )
        : el("input", { id, type: kind, min: low, max: high, autocomplete: "off" });
    this.#sent = this.input.value; // a list starts on its first choice
    this.input.setAttribute("aria-describedby", noteId);
    this.input.addEventListener("change", () => this.#send());
    this.input.addEventListener("input", () => {
      clearTimeout(this.#timer);
      if (isProse) this.#timer = setTimeout(() => this.#send(), TYPING_PAUSE);
    });
    this.note = el("p", { id: noteId, class: "help", "aria-live": "polite" }, this.help);
    this.element = el(
      "div",
      { class: "field" },
      el("label", { for: id }, control.label),
      this.input,
      this.note,
    );
    this.show(control);
  }

  /** What is being typed, or has yet to be saved, is left alone. @param {Pick<Control, "value" | "placeholder">} now */
  show({ value, placeholder }) {
    if (this.input instanceof HTMLInputElement) this.input.placeholder = String(placeholder ?? "");
    const isFocused = document.activeElement === this.input;
    if (this.#waiting || (isFocused && this.input.value !== this.#sent)) return;
    const text = String(value ?? "");
    if (text === this.input.value.trim()) return;
    this.input.value = this.#sent = text;
    this.#say(null);
  }

  async #send() {
    clearTimeout(this.#timer);
    if (this.input.value === this.#sent) return;
    this.#sent = this.input.value;
    this.#waiting += 1;
    const refusal = await this.commit(this.#sent);
    this.#waiting -= 1;
    this.#say(refusal instanceof Error ? refusal : null);
  }

  /** @param {Error | null} refusal */
  #say(refusal) {
    this.input.setAttribute("aria-invalid", String(Boolean(refusal)));
    this.note.classList.toggle("refusal", Boolean(refusal));
    setText(this.note, refusal ? inWords(refusal) : this.help);
  }
}
