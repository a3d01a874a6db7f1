import { el, newId } from "./dom.js";
import { iconButton } from "./icons.js";

/** @import { Child } from "./dom.js" */

/**
 * Opens at once. It leaves the page when it is closed, and the browser gives the focus back.
 * @param {string} title @param {string} className @param {Child[]} children
 */
export function openDialog(title, className, ...children) {
  const id = newId();
  const close = iconButton("close", "Close", () => dialog.close());
  const dialog = el(
    "dialog",
    { class: className, "aria-labelledby": id },
    el("div", { class: "dialog-head" }, el("h2", { id }, title), close),
    ...children,
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** @param {string} title @param {string} source @param {string} [className] */
export function enlarge(title, source, className = "") {
  const picture = el("img", { src: source, alt: title });
  const view = el(
    "div",
    { class: "enlarged-view", tabindex: 0, role: "group", "aria-label": title },
    picture,
  );
  return openDialog(title, `enlarged ${className}`, view);
}
