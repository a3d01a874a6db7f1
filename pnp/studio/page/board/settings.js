/** A board's size, title and rules, and its jumps as numbers. */

import { capital, el, fill, reconcile, setText } from "../parts/dom.js";
import { Field } from "../parts/fields.js";
import { icon, iconButton } from "../parts/icons.js";
import { jumpsIn, nameOf } from "./form.js";

/** @import { Doc } from "../saving/doc.js" */
/** @import { Form } from "./form.js" */

const HEADINGS = { board: "The board", rules: "Rules and players" };
const PROSE = ["title", "name"];

export class Settings {
  /** @type {Map<string, Field>} */
  #fields = new Map();
  #groups = Object.entries(HEADINGS).map(([group, heading]) => ({
    group,
    heading,
    list: el("div", { class: "fields" }),
  }));
  #jumpsHeading = el("h2");
  #jumps = el("ul", { class: "jump-list" });
  #adder = el("form", { class: "jump-row" });

  /** @param {Doc} doc */
  constructor(doc) {
    this.doc = doc;
    this.element = el(
      "div",
      { class: "stack", hidden: true },
      ...this.#groups.map(({ heading, list }) =>
        el("section", { class: "panel" }, el("h2", {}, heading), list),
      ),
      el(
        "details",
        { class: "panel", tabindex: -1 },
        el("summary", {}, this.#jumpsHeading),
        this.#jumps,
        this.#adder,
      ),
    );
    const [start, end] = [numberBox("From, for a new one"), numberBox("To, for a new one")];
    fill(
      this.#adder,
      el("span", {}, "Another"),
      start,
      "to",
      end,
      el("button", { class: "icon-button", "aria-label": "Add it" }, icon("add")),
    );
    this.#adder.addEventListener("submit", async (event) => {
      event.preventDefault();
      if (!(await doc.edit({ do: "jump", was: null, now: [start.valueAsNumber, end.valueAsNumber] })))
        this.#adder.reset();
    });
  }

  /** @param {Form} form */
  show(form) {
    this.element.hidden = false;
    for (const { group, list } of this.#groups) {
      const controls = form.controls.filter((control) => control.group === group);
      const keyOf = (/** @type {Form["controls"][0]} */ { key, kind }) => key + kind;
      reconcile(list, controls, keyOf, (control) => this.#field(control).element);
      for (const control of controls) this.#fields.get(control.key)?.show(control);
    }
    setText(this.#jumpsHeading, `${capital(jumpsIn(form))} as numbers`);
    reconcile(this.#jumps, form.jumps, String, (jump) => this.#jumpRow(form, jump));
  }

  /** @param {Form["controls"][0]} control */
  #field(control) {
    const commit = (/** @type {string} */ value) =>
      this.doc.tryEdit({ do: "set", values: { [control.key]: value } });
    const field = new Field(control, commit, { isProse: PROSE.includes(control.key) });
    field.element.classList.add("wide");
    field.element.classList.toggle("beside", control.kind === "number");
    this.#fields.set(control.key, field);
    return field;
  }

  /** @param {Form} form @param {number[]} was */
  #jumpRow(form, was) {
    const name = `${nameOf(form, was)} on ${was[0]}`;
    const boxes = [numberBox(`Start of the ${name}`, was[0]), numberBox(`End of the ${name}`, was[1])];
    const onchange = async () => {
      const refusal = await this.doc.edit({ do: "jump", was, now: boxes.map((box) => box.valueAsNumber) });
      if (refusal) boxes.forEach((box, index) => (box.valueAsNumber = was[index]));
    };
    const remove = iconButton("bin", `Take out the ${name}`, () =>
      this.doc.edit({ do: "jump", was, now: null }),
    );
    const kind = el("span", { class: was[1] > was[0] ? "ahead" : "back" }, capital(nameOf(form, was)));
    return el("li", { class: "jump-row", onchange }, kind, boxes[0], "to", boxes[1], remove);
  }
}

/** @param {string} label @param {number} [value] */
function numberBox(label, value) {
  return el("input", { type: "number", min: 0, required: true, value, "aria-label": label });
}
