/** Undo, redo and the word on saving, for whichever files are in view. */

import { el, setText } from "../parts/dom.js";
import { iconButton } from "../parts/icons.js";
import { docEvents } from "./doc.js";
import { docs, isEditingOff } from "./docs.js";

/** @import { Doc } from "./doc.js" */

/** The file in view that was last edited, or last undone. @param {"past" | "future"} way */
function latest(way) {
  const has = (/** @type {Doc} */ doc) => doc[way].length || (way === "past" && doc.waiting.length);
  const inView = isEditingOff() ? [] : docs.filter((doc) => doc.viewer && has(doc));
  return inView.sort(
    (one, other) => (other[way].at(-1)?.at ?? Infinity) - (one[way].at(-1)?.at ?? Infinity),
  )[0];
}

const undo = () => void latest("past")?.undo();
const redo = () => void latest("future")?.redo();

export function historyControls() {
  const [back, forward] = [iconButton("undo", "Undo", undo), iconButton("redo", "Redo", redo)];
  for (const button of [back, forward]) button.toggleAttribute("data-repeats");
  const word = el("p", { id: "saved", role: "status" });
  const element = el("div", { class: "history", hidden: true }, word, back, forward);

  docEvents.addEventListener("change", () => {
    element.hidden = !docs.some((doc) => doc.viewer);
    // Not `disabled`, which would drop the keyboard's focus at the last undo.
    back.setAttribute("aria-disabled", String(!latest("past")));
    forward.setAttribute("aria-disabled", String(!latest("future")));
    const unsaved = docs.filter((doc) => doc.isUnsaved || (doc.viewer && doc.trouble?.state === "gone"));
    const isStuck = unsaved.some((doc) => doc.trouble);
    setText(
      word,
      isStuck ? "Not saved" : unsaved.length ? "Saving…" : isEditingOff() ? "Editing is off" : "Saved",
    );
  });

  document.addEventListener("keydown", (event) => {
    const key = event.key?.toLowerCase();
    const isTyping = event.target instanceof Element && event.target.matches("dialog *, [data-typed]");
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !["y", "z"].includes(key) || isTyping) return;
    event.preventDefault();
    (key === "y" || event.shiftKey ? redo : undo)();
  });
  // While a field holds fresh typing, Ctrl-Z is the browser's own.
  for (const [name, isTyped] of /** @type {const} */ ([
    ["input", true],
    ["change", false],
    ["focusout", false],
  ])) {
    document.addEventListener(
      name,
      ({ target }) => target instanceof Element && target.toggleAttribute("data-typed", isTyped),
      true,
    );
  }
  return element;
}
