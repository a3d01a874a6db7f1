/** A remedy's button. Those that change the settings work on every screen, and each screen adds its own. */

import { openDoc } from "../saving/docs.js";
import { el, sentence } from "./dom.js";
import { complain } from "./notices.js";
import { ask } from "./server.js";

/** @import { Child } from "./dom.js" */
/** @import { Edit } from "../saving/doc.js" */
/**
 * @typedef {object} Remedy
 * @property {string} label
 * @property {[string, string]} [setting]
 * @property {string} [font]
 * @property {Record<string, string>} [table]
 * @property {string} [deck]
 * @property {boolean} [tune]
 * @property {Edit} [edit]
 * @property {Record<string, string>} [columns]
 */
/** @typedef {(remedy: Remedy) => (() => unknown) | false | undefined} Taker what a screen does for one, if it can */

const SETTINGS = "pnp.toml";

/** @param {string} label @param {() => unknown} onclick */
export const mendButton = (label, onclick) => el("button", { type: "button", class: "mend", onclick }, label);

/**
 * The advice, and under it the buttons. Nothing, if there is no button.
 * @param {{ hint: string, buttons?: Remedy[] }} found @param {Taker} own @param {() => unknown} refresh @param {Child[]} more
 */
export function remedies({ hint, buttons = [] }, own, refresh, ...more) {
  const offered = buttons.flatMap((remedy) => {
    const isSetting = remedy.setting || remedy.font;
    const take = isSetting ? () => changeSettings(remedy).then(refresh, complain) : own(remedy);
    return take ? [mendButton(remedy.label, take)] : [];
  });
  const all = [...offered, ...more].filter(Boolean);
  if (!all.length) return null;
  const advice = hint && el("p", { class: "hint" }, sentence(hint));
  return el("div", { class: "remedies" }, advice, el("div", { class: "row" }, ...all));
}

/** @param {Remedy} remedy */
async function changeSettings({ setting, font }) {
  const settings = await openDoc("settings", SETTINGS);
  if (setting) return settings.edit({ do: "set", key: setting[0], value: setting[1] });
  const { name } = await ask("/api/fonts/installed", { font });
  return settings.edit({ do: "font", name });
}
