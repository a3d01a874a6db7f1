/** Unsaved work, kept in the browser so that it outlasts its tab. */

import { keysFrom, recalled, remember } from "../parts/storage.js";

/** @import { Doc, Edit } from "./doc.js" */
/** @typedef {{ kind: string, name: string, content: string, version: string, isSaved: boolean, waiting: Edit[][] }} Kept */

const TAB = crypto.randomUUID();
// Held for as long as this tab lives, so that no other takes its work for abandoned.
navigator.locks.request(TAB, () => new Promise(() => {}));

/** Those for which the browser had no room. @type {Set<Doc>} */
export const notKept = new Set();

/** @param {Doc} doc */
export function keep(doc, { forget = false } = {}) {
  const { kind, name, content, known, isSaved, waiting } = doc;
  const isWanted = doc.isUnsaved && !forget;
  const kept = isWanted ? { kind, name, content, version: known, isSaved, waiting } : undefined;
  if (remember(`draft:${TAB}:${name}`, kept) || !isWanted) notKept.delete(doc);
  else notKept.add(doc);
}

/** Hands over what closed tabs left unsaved. `take` says whether it is now this tab's. @param {(kept: Kept) => boolean} take */
export async function takeAbandoned(take) {
  const { held = [] } = await navigator.locks.query();
  for (const key of keysFrom("draft:")) {
    const kept = recalled(key);
    if (!held.some((lock) => lock.name === key.split(":")[1]) && kept && take(kept)) remember(key);
  }
}
