/** Names and photos: the title, the players, the large pictures and the game's main words. */

import { useDropped } from "../parts/crop.js";
import { el, fill, reconcile, sentence, setText } from "../parts/dom.js";
import { Field } from "../parts/fields.js";
import { acceptDrops, firstOf, takeInPicture } from "../parts/files.js";
import { icon } from "../parts/icons.js";
import { complain } from "../parts/notices.js";
import { artAddress, pickPicture } from "../parts/picture_picker.js";
import { FieldSet } from "./field_set.js";

/** @import { Edit } from "../saving/doc.js" */
/** @import { Look } from "./look.js" */
/** @import { OwnedFinding } from "./proofs.js" */

/** A picture's place. It is pressed to choose one, or has a photo dropped on it. */
class Slot {
  #frame = el("span", { class: "frame" });
  #shown = "-";
  #art = "";

  /**
   * @param {Look} look @param {string} label @param {Edit} edit
   * @param {{ caption?: string, following?: () => Slot[] }} more those that take the rest of several photos
   */
  constructor(look, label, edit, { caption, following = () => [] }) {
    const owner = () => look.view?.owner ?? "";
    const place = () => ({ role: String(edit.role ?? "player"), ...look.wants() });
    const use = async (/** @type {string | null} */ value) =>
      value !== null && complain(await look.editTheme({ ...edit, value }));
    const onclick = () =>
      pickPicture(owner(), { title: label, current: this.#art, place: place() }).then(use);
    this.use = use;
    this.owner = owner;
    this.label = label;
    this.element = el("button", { type: "button", class: "slot", onclick }, this.#frame, caption);
    acceptDrops(this.element, async (files) => {
      if (files.length === 1) return useDropped(files[0], owner(), place(), use).catch(complain);
      const slots = [this, ...following()];
      for (const [index, file] of firstOf(files, slots.length).entries())
        await takeInPicture(file, owner()).then(slots[index].use, complain);
    });
  }

  /** @param {string} art */
  show(art) {
    const address = art && artAddress(art, this.owner(), 200);
    if (address === this.#shown) return;
    [this.#shown, this.#art] = [address, art];
    const onerror = () => fill(this.#frame, icon("close"));
    fill(this.#frame, art ? el("img", { alt: "", src: address, onerror }) : icon("picture"));
    this.element.setAttribute("aria-label", `${this.label}: ${art || "choose a picture"}`);
  }
}

export class Names {
  #players = el("div", { class: "players" });
  #pictures = el("div", { class: "slots" });
  #where = el("p", { class: "help" });
  /** @type {{ slot: Slot, field: Field }[]} */ #seats = [];
  /** @type {OwnedFinding[]} */ #findings = [];
  /** @type {Map<string, Slot>} */ #slots = new Map();

  /** @param {Look} look */
  constructor(look) {
    const reword = (/** @type {string} */ key, /** @type {string} */ value) =>
      look.editTheme({ do: "word", key, value });
    this.look = look;
    this.title = new FieldSet(reword);
    this.words = new FieldSet(reword);
    const plurals = el("p", { class: "help" }, "For an odd plural, give both: Elf / Elves.");
    this.form = el(
      "div",
      { class: "stack" },
      this.title.element,
      el("fieldset", {}, el("legend", {}, "Pictures: press one, or drop a photo on it"), this.#pictures),
      this.#players,
      el("details", { class: "more" }, el("summary", {}, "Rename things"), plurals, this.words.element),
    );
    this.element = el("div", { class: "stack" }, this.form, this.#where);
  }

  show() {
    const { form, view } = this.look;
    const file = view?.themeFile;
    this.form.hidden = !form;
    const where = file ? `They are saved in ${file}.` : "They will be saved in a theme in your folder.";
    setText(this.#where, form ? where : "The theme has a fault. Mend its file, or choose a style above.");
    if (!form) return;
    this.title.show([form.title]);
    this.words.show(form.words);
    form.players.forEach(({ name, art }, seat) => {
      const { slot, field } = (this.#seats[seat] ??= this.#seat(seat));
      slot.show(art);
      field.show({ value: name, placeholder: "Name" });
    });
    reconcile(
      this.#pictures,
      form.pictures,
      ({ role }) => role,
      ({ role, label }) => {
        const slot = new Slot(this.look, label, { do: "picture", role }, { caption: label });
        this.#slots.set(role, slot);
        return slot.element;
      },
    );
    for (const { role, art } of form.pictures) this.#slots.get(role)?.show(art);
    this.mark(this.#findings);
  }

  /** Each fault is marked where it is mended. @param {OwnedFinding[]} findings */
  mark(findings) {
    this.#findings = findings;
    for (const [key, part] of this.#byKey()) {
      const found = findings.find(({ fields }) => fields.includes(key));
      if (part instanceof Field)
        part.mark(found ? `${sentence(found.message)} ${sentence(found.hint)}`.trim() : "");
      else part.element.classList.toggle("faulty", Boolean(found));
    }
  }

  /** @param {string} key one of a finding's fields */
  goTo(key) {
    const part = this.#byKey().get(key);
    for (let box = part?.element.parentElement; box; box = box.parentElement)
      if (box instanceof HTMLDetailsElement) box.open = true;
    part?.element.scrollIntoView({ block: "center" });
    (part instanceof Field ? part.input : part?.element)?.focus();
  }

  #byKey() {
    /** @type {Map<string, Field | Slot>} */
    const parts = new Map();
    const title = this.title.fields.get(this.look.form?.title.key ?? "");
    if (title) parts.set("title", title);
    for (const [term, field] of this.words.fields) parts.set(`word.${term}`, field);
    for (const [role, slot] of this.#slots) parts.set(`picture.${role}`, slot);
    this.#seats.forEach(({ slot, field }, seat) => parts.set(`name.${seat}`, field).set(`art.${seat}`, slot));
    return parts;
  }

  /** @param {number} seat */
  #seat(seat) {
    const [label, edit] = [`Player ${seat + 1}`, { do: "player", seat }];
    const following = () => this.#seats.slice(seat + 1).map((each) => each.slot);
    const slot = new Slot(this.look, `Picture of player ${seat + 1}`, { ...edit, key: "art" }, { following });
    const field = new Field({ label, kind: "text" }, (value) =>
      this.look.editTheme({ ...edit, key: "name", value }),
    );
    this.#players.append(el("div", { class: "player" }, slot.element, field.element));
    return { slot, field };
  }
}
