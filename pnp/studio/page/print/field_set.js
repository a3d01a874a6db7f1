import { el, reconcile } from "../parts/dom.js";
import { Field } from "../parts/fields.js";

/** @import { Control } from "../parts/fields.js" */
/** @typedef {Control & { key: string, topic?: string, isRare?: boolean }} Keyed */

const LONG_CHOICE = 16; // letters, from which it needs a whole row

/** The fields that pnp describes. Each stays, with its focus and what is being typed, whatever else changes. */
export class FieldSet {
  element = el("div", { class: "fields pairs" });
  /** @type {Map<string, Field>} */
  fields = new Map();

  /** @param {(key: string, value: string) => unknown} commit */
  constructor(commit) {
    this.commit = commit;
  }

  /** @param {Keyed[]} controls */
  show(controls) {
    reconcile(
      this.element,
      controls,
      ({ key }) => key,
      (control) => this.#fieldFor(control).element,
    );
    for (const control of controls) {
      const field = this.#fieldFor(control);
      const isWide = control.choices?.some(({ label }) => label.length > LONG_CHOICE);
      field.element.classList.toggle("wide", Boolean(isWide));
      field.show(control);
    }
    this.element.hidden = !controls.length;
  }

  /** @param {Keyed} control */
  #fieldFor(control) {
    const { key } = control;
    const field = this.fields.get(key) ?? new Field(control, (value) => this.commit(key, value));
    this.fields.set(key, field);
    return field;
  }
}
