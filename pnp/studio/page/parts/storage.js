/** What the browser keeps for this folder. It may be full or forbidden, and then keeps nothing. */

const PREFIX = `pnp:${document.documentElement.dataset.folder}:`;

/** Whether it was kept. With no value, it is forgotten. @param {string} key @param {unknown} [value] */
export function remember(key, value) {
  try {
    localStorage.removeItem(PREFIX + key);
    if (value !== undefined) localStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @param {string} key @returns {any} */
export function recalled(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}
