/** All the files that this tab has opened, and keeping them in step with the disk. */

import { pause } from "../parts/dom.js";
import { ask, isAborted, Stopped } from "../parts/server.js";
import { Doc, docEvents } from "./doc.js";

const RETRY = 1000; // milliseconds

/** @type {Doc[]} */
export const docs = [];
let isUnanswered = false;
let watching = new AbortController();

export const isStopped = () => isUnanswered || docs.some((doc) => doc.trouble?.state === "stopped");

/** An edit now could not be saved, so none is taken. */
export const isEditingOff = () => isStopped() || docs.some((doc) => doc.viewer && doc.trouble);

/** It keeps its undos while the tab is open. @param {string} kind @param {string} name */
export async function openDoc(kind, name) {
  const find = (/** @type {string} */ wanted) => docs.find((doc) => doc.name === wanted && doc.kind === kind);
  const file = find(name)?.isUnsaved ? null : await ask("/api/open", { kind, name });
  const doc = find(file?.name ?? name) ?? new Doc(kind, file);
  if (!docs.includes(doc)) docs.push(doc);
  if (file && !doc.viewer && !doc.isUnsaved) Object.assign(doc, { file, basis: file.content });
  watching.abort();
  return doc;
}

/** For ever. @param {() => void} onOtherChange a file that is not open, such as a picture, has changed */
export async function watch(onOtherChange) {
  for (let rest = ""; ;) {
    watching = new AbortController();
    const watched = docs.filter((doc) => doc.viewer || doc.trouble);
    const versions = Object.fromEntries(
      watched.filter((doc) => !doc.trouble).map((doc) => [doc.name, doc.known]),
    );
    try {
      const now = await ask("/api/watch", { versions, after: isStopped() ? "" : rest }, watching.signal);
      setUnanswered(false);
      for (const doc of docs.filter((each) => each.trouble)) await doc.resume();
      const behind = watched.filter((doc) => (now.versions[doc.name] ?? doc.known) !== doc.known);
      // It is asked again only once they have caught up. Our own save may well be what has changed them.
      await Promise.race([Promise.all(behind.map(catchUp)), pause(RETRY)]);
      if (rest && rest !== now.rest) onOtherChange();
      rest = now.rest;
    } catch (problem) {
      if (isAborted(problem)) continue;
      setUnanswered(problem instanceof Stopped);
      await pause(RETRY);
    }
    if (document.hidden || isStopped()) await pause(RETRY / 2); // a browser has only six connections for all its tabs
  }
}

/** @param {Doc} doc */
const catchUp = (doc) => (doc.isIdle ? doc.look() : pause(50));

/** @param {boolean} isSo */
function setUnanswered(isSo) {
  if (isUnanswered === isSo) return;
  isUnanswered = isSo;
  docEvents.dispatchEvent(new Event("change"));
}
