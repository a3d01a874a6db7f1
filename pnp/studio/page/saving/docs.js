/** All the files that this tab has opened, and keeping them in step with the disk. */

import { pause } from "../parts/dom.js";
import { ask, isAborted, Stopped } from "../parts/server.js";
import { Doc, docEvents } from "./doc.js";
import { takeAbandoned } from "./kept.js";

const RETRY = 1000; // milliseconds

/** @type {Doc[]} */
export const docs = [];
export const link = { isStopped: false };
let watching = new AbortController();

/** It keeps its undos while the tab is open. @param {string} kind @param {string} name */
export async function openDoc(kind, name) {
  const find = () => docs.find((doc) => doc.name === name && doc.kind === kind);
  const file = find()?.isUnsaved ? null : await ask("/api/open", { kind, name });
  const doc = find() ?? new Doc(kind, file);
  if (!docs.includes(doc)) docs.push(doc);
  if (file) doc.onDisk = file.version;
  await doc.follow();
  watching.abort();
  return doc;
}

/** Takes up what closed tabs left unsaved. Nothing is overwritten that has changed since. */
export function recover() {
  return takeAbandoned((kept) => {
    if (docs.some((doc) => doc.name === kept.name)) return false;
    const doc = Object.assign(new Doc(kept.kind, kept), { isSaved: kept.isSaved });
    docs.push(doc);
    for (const edits of kept.waiting) doc.edit(...edits);
    if (!kept.waiting.length) doc.save();
    return true;
  });
}

/** For ever. @param {() => void} onOtherChange a file that is not open, such as a picture, has changed */
export async function watch(onOtherChange) {
  for (let rest = ""; ;) {
    watching = new AbortController();
    const watched = docs.filter((doc) => doc.viewer || doc.isUnsaved);
    const versions = Object.fromEntries(watched.map((doc) => [doc.name, doc.onDisk]));
    try {
      const now = await ask("/api/watch", { versions, after: link.isStopped ? "" : rest }, watching.signal);
      setStopped(false);
      for (const doc of watched) catchUp(doc, versions[doc.name], now.versions[doc.name]);
      if (rest && rest !== now.rest) onOtherChange();
      rest = now.rest;
    } catch (problem) {
      if (isAborted(problem)) continue;
      setStopped(problem instanceof Stopped);
      await pause(RETRY);
    }
    if (document.hidden) await pause(RETRY); // a browser has only six connections for all its tabs
  }
}

/** @param {Doc} doc @param {string | undefined} was @param {string | undefined} now */
function catchUp(doc, was, now) {
  if (now !== undefined && now !== was && doc.onDisk === was) {
    doc.onDisk = now;
    doc.follow();
  } else if (doc.trouble?.state === "failed") doc.look();
  else if (doc.trouble?.state === "stopped") doc.resume();
}

/** @param {boolean} isStopped */
function setStopped(isStopped) {
  if (link.isStopped === isStopped) return;
  link.isStopped = isStopped;
  docEvents.dispatchEvent(new Event("change"));
}
