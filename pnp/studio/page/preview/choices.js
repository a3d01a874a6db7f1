/** The theme and paper that were chosen on the page. They are in its address, so that a reload keeps them. */

import { el, reconcile } from "../parts/dom.js";

const NAMES = ["theme", "paper"];

export class Choices {
  #query = new URLSearchParams(location.search);

  /** @param {() => void} onChange */
  constructor(onChange) {
    for (const name of NAMES) {
      const select = selectFor(name);
      select.addEventListener("change", () => {
        this.#set(name, select.selectedIndex ? select.value : null, select.options[0].value);
        onChange();
      });
    }
  }

  /** @returns {Record<string, string>} */
  get chosen() {
    return Object.fromEntries([...this.#query].filter(([name]) => NAMES.includes(name)));
  }

  /**
   * The first of each is what pnp's options ask for. Once they ask for another, that is newer than the page's choice.
   * @param {Record<string, string[]>} offered @returns {boolean} whether a choice was dropped
   */
  offer(offered) {
    const before = String(this.#query);
    for (const name of NAMES) {
      const [select, [usual]] = [selectFor(name), offered[name]];
      const isOutdated = (this.#query.get(`${name}-over`) ?? usual) !== usual;
      if (isOutdated || !offered[name].includes(this.#query.get(name) ?? usual)) this.#set(name, null, usual);
      reconcile(select, offered[name], String, (value) => el("option", { value }, value));
      select.value = this.#query.get(name) ?? usual;
    }
    return before !== String(this.#query);
  }

  /** @param {string} name @param {string | null} value @param {string} usual */
  #set(name, value, usual) {
    for (const [key, text] of [
      [name, value ?? ""],
      [`${name}-over`, usual],
    ]) {
      if (value === null) this.#query.delete(key);
      else this.#query.set(key, text);
    }
    history.replaceState(null, "", this.#query.size ? `?${this.#query}` : location.pathname);
  }
}

/** @param {string} name */
const selectFor = (name) => /** @type {HTMLSelectElement} */ (document.getElementById(name));
