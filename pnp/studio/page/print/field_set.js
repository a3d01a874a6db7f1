import { el, reconcile } from "../parts/dom.js";
import { Field } from "../parts/fields.js";

/** @import { Control } from "../parts/fields.js" */
/** @typedef {Control & { key: string, topic?: string, isRare?: boolean }} Keyed */

const LONG_CHOICE = 16; // letters, from which it needs a whole row

/** The fields that pnp describes. One that stays the same keeps its focus and what is being typed. */
export class FieldSet {
  element = el("div", { class: "fields pairs" });
  /** @type {WeakMap<Element, Field>} */
  #fields = new WeakMap();

  /** @param {(key: string, value: string) => unknown} commit */
  constructor(commit) {
    this.commit = commit;
  }

  /** @param {Keyed[]} controls */
  show(controls) {
    const keyOf = (/** @type {Keyed} */ { key, label, choices }) => JSON.stringify([key, label, choices]);
    reconcile(this.element, controls, keyOf, (control) => this.#made(control));
    controls.forEach((control, index) => this.#fields.get(this.element.children[index])?.show(control));
    this.element.hidden = !controls.length;
  }

  /** @param {Keyed} control */
  #made(control) {
    const field = new Field(control, (value) => this.commit(control.key, value));
    const isWide = control.choices?.some(({ label }) => label.length > LONG_CHOICE);
    field.element.classList.toggle("wide", Boolean(isWide));
    this.#fields.set(field.element, field);
    return field.element;
  }
}
