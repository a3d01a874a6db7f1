/** Labelled inputs that save themselves. */

import { el, newId, reconcile, setText } from "./dom.js";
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
const NO_NUMBER = "That is not a number, so nothing was changed.";

export class Field {
  #label = el("label");
  #sent = "";
  #waiting = 0;
  #timer = 0;
  #refusal = "";
  #fault = "";

  /**
   * `commit` may resolve to a refusal, which is then shown under the field, with what was typed left as it is.
   * Prose is saved in each pause too, but half a number would mean something else.
   * @param {Control} control @param {(value: string) => unknown} commit
   */
  constructor(control, commit, { isProse = false } = {}) {
    const [id, noteId] = [newId(), newId()];
    this.control = control;
    this.commit = commit;
    this.input =
      control.kind === "choice"
        ? el("select", { id })
        : el("input", { id, type: control.kind, autocomplete: "off", onkeydown: (key) => this.#retry(key) });
    this.input.setAttribute("aria-describedby", noteId);
    // An empty box that gets half a number is still empty to the browser, which so tells of no change.
    for (const name of ["change", "blur"]) this.input.addEventListener(name, () => this.#send());
    this.input.addEventListener("input", () => {
      clearTimeout(this.#timer);
      if (isProse) this.#timer = setTimeout(() => this.#send(), TYPING_PAUSE);
    });
    this.#label.htmlFor = id;
    this.note = el("p", { id: noteId, class: "help", "aria-live": "polite" });
    this.element = el("div", { class: "field" }, this.#label, this.input, this.note);
    this.show(control);
  }

  /** What is being typed, has yet to be saved or was refused is left alone. @param {Partial<Control>} now */
  show(now) {
    const {
      label,
      value,
      placeholder,
      low,
      high,
      choices = [],
    } = (this.control = { ...this.control, ...now });
    const { input } = this;
    const held = input.value;
    const isInUse = this.#waiting || this.#refusal || held !== this.#sent || input.validity.badInput;
    const text = isInUse ? held : String(value ?? "");
    setText(this.#label, label);
    if (input instanceof HTMLInputElement)
      Object.assign(input, { placeholder: placeholder ?? "", min: low ?? "", max: high ?? "" });
    else
      reconcile(
        input,
        choices,
        (choice) => JSON.stringify(choice),
        (choice) => el("option", { value: choice.value ?? "" }, choice.label),
      );
    if (text !== input.value && text !== input.value.trim()) input.value = text;
    if (!isInUse) this.#sent = input.value;
    this.#say();
  }

  /** What is wrong with the value that is saved, if anything. @param {string} fault */
  mark(fault) {
    this.#fault = fault;
    this.#say();
  }

  /** What was refused may be allowed by now. @param {KeyboardEvent} event */
  #retry({ key }) {
    if (key === "Enter" && this.#refusal && !this.#waiting) this.#send(true);
  }

  async #send(isAgain = false) {
    clearTimeout(this.#timer);
    if (this.input.validity.badInput) {
      this.#sent = NO_NUMBER;
      return this.#refuse(NO_NUMBER);
    }
    if (this.input.value === this.#sent && !isAgain) return;
    this.#sent = this.input.value;
    this.#waiting += 1;
    const refusal = await this.commit(this.#sent);
    this.#waiting -= 1;
    if (this.#sent !== NO_NUMBER) this.#refuse(refusal instanceof Error ? inWords(refusal) : "");
  }

  /** @param {string} words */
  #refuse(words) {
    this.#refusal = words;
    this.#say();
  }

  #say() {
    const wrong = this.#refusal || this.#fault;
    this.input.setAttribute("aria-invalid", String(Boolean(wrong)));
    this.note.classList.toggle("refusal", Boolean(wrong));
    setText(this.note, wrong || (this.control.help ?? ""));
  }
}
