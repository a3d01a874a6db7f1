/** The user's own fonts, for the letters that pnp's lack. */

import { el, reconcile } from "../parts/dom.js";
import { icon, iconButton } from "../parts/icons.js";
import { complain } from "../parts/notices.js";
import { addFont } from "../parts/remedies.js";

/** @import { Doc } from "../saving/doc.js" */

export class Fonts {
  #list = el("ul", { class: "fonts" });
  element = el(
    "fieldset",
    { tabindex: -1 },
    el("legend", {}, "Fonts for other alphabets"),
    this.#list,
    el(
      "button",
      { type: "button", class: "small", onclick: () => addFont().catch(complain) },
      icon("add"),
      "Add a font",
    ),
  );

  /** @param {Doc} settings */
  constructor(settings) {
    this.settings = settings;
  }

  /** @param {string[]} fonts as the settings name them */
  show(fonts) {
    reconcile(this.#list, fonts, String, (name) => {
      const label = name.replace(/^.*[\\/]/, "");
      const remove = () => this.settings.edit({ do: "font", name, remove: true });
      return el("li", {}, el("span", {}, label), iconButton("bin", `Stop using ${label}`, remove));
    });
  }
}
