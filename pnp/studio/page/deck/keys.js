/** Moving about the table, as in a spreadsheet. Within a text, the arrows are the text's own. */

/** @typedef {{ down: number, across: number }} Step */

/** @type {Record<string, Step>} */
const ARROWS = {
  ArrowUp: { down: -1, across: 0 },
  ArrowDown: { down: 1, across: 0 },
  ArrowLeft: { down: 0, across: -1 },
  ArrowRight: { down: 0, across: 1 },
};

/** Where a key leads from its cell, if it leaves it. @param {KeyboardEvent} event @returns {Step | null} */
export function stepOf({ key, target, shiftKey, ctrlKey, metaKey, altKey, isComposing }) {
  if (shiftKey || ctrlKey || metaKey || altKey || isComposing) return null;
  const step = Object.hasOwn(ARROWS, key) ? ARROWS[key] : null;
  if (!(target instanceof HTMLTextAreaElement)) return step;
  if (key === "Enter") return ARROWS.ArrowDown;
  if (!step) return null;
  const { selectionStart: start, selectionEnd: end, value } = target;
  const isAtEdge = start === end && start === (step.down + step.across < 0 ? 0 : value.length);
  const isWhole = start === 0 && end === value.length;
  return isAtEdge || (step.down && (isWhole || isOneLine(target))) ? step : null;
}

/** @param {HTMLTextAreaElement} text */
function isOneLine(text) {
  const { lineHeight, paddingTop } = getComputedStyle(text);
  return text.clientHeight < 2 * (parseFloat(lineHeight) + parseFloat(paddingTop)) - 1;
}
