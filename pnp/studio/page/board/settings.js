/** A board's size, title and rules, and its jumps as numbers. */

import { el, reconcile } from "../parts/dom.js";
import { Field } from "../parts/fields.js";
import { JumpList } from "./jump_list.js";

/** @import { Doc } from "../saving/doc.js" */
/** @import { Form } from "./form.js" */
/** @import { TrailPad } from "./trail_pad.js" */
/** @typedef {Form["controls"][0]} BoardControl */

const HEADINGS = { board: "The board", rules: "Rules and players" };
const PROSE = ["title", "name"];
const [SHAPE, AS_DRAWN] = ["layout", { value: "drawn", label: "As drawn" }];

export class Settings {
  /** @type {Map<string, Field>} */
  #fields = new Map();
  #groups = Object.entries(HEADINGS).map(([group, heading]) => ({
    group,
    heading,
    list: el("div", { class: "fields" }),
  }));

  /** @param {Doc} doc @param {TrailPad} pad */
  constructor(doc, pad) {
    this.doc = doc;
    this.pad = pad;
    this.jumps = new JumpList(doc);
    this.element = el(
      "div",
      { class: "stack", hidden: true },
      ...this.#groups.map(({ heading, list }) =>
        el("section", { class: "panel" }, el("h2", {}, heading), list),
      ),
      this.jumps.element,
    );
  }

  /** @param {Form} form */
  show(form) {
    this.element.hidden = false;
    for (const { group, list } of this.#groups) {
      const controls = form.controls
        .filter((control) => control.group === group)
        .map((each) => this.#offered(each));
      reconcile(
        list,
        controls,
        ({ key }) => key,
        (control) => this.#field(control).element,
      );
      for (const control of controls) this.#fields.get(control.key)?.show(control);
    }
    this.jumps.show(form);
  }

  /** A drawn trail stays among the shapes after another has been chosen. @param {BoardControl} control */
  #offered(control) {
    const choices = control.choices?.filter(({ value }) => value !== AS_DRAWN.value) ?? [];
    return control.key === SHAPE && this.pad.drawn
      ? { ...control, choices: [AS_DRAWN, ...choices] }
      : control;
  }

  /** @param {BoardControl} control */
  #field(control) {
    const commit = (/** @type {string} */ value) => {
      const isDrawn = control.key === SHAPE && value === AS_DRAWN.value && this.pad.drawn;
      return this.doc.tryEdit({
        do: "set",
        values: isDrawn ? { path: this.pad.drawn } : { [control.key]: value },
      });
    };
    const field = new Field(control, commit, { isProse: PROSE.includes(control.key) });
    field.element.classList.add("wide");
    field.element.classList.toggle("beside", control.kind === "number");
    this.#fields.set(control.key, field);
    return field;
  }
}
