/** What has not been saved, why, and what can be done about it. */

import { counted, el, reconcile, sentence } from "../parts/dom.js";
import { complain, notice } from "../parts/notices.js";
import { ask, offerDownload } from "../parts/server.js";
import { docEvents } from "./doc.js";
import { docs, link } from "./docs.js";
import { notKept } from "./kept.js";

/** @import { Doc } from "./doc.js" */
/** @typedef {{ title: string, text: string, actions: [string, () => unknown][] }} Banner */

export function troubleBanners() {
  const element = el("div", { class: "troubles", role: "alert" });
  const keyOf = (/** @type {Banner} */ { title, text }) => title + text;
  docEvents.addEventListener("change", () => reconcile(element, banners(), keyOf, shown));
  return element;
}

/** @param {Banner} banner */
function shown({ title, text, actions }) {
  const buttons = actions.map(([label, onclick]) => el("button", { type: "button", onclick }, label));
  return el("div", { class: "trouble" }, el("p", {}, el("strong", {}, title), " ", text), ...buttons);
}

/** @returns {Banner[]} */
function banners() {
  if (link.isStopped || docs.some((doc) => doc.trouble?.state === "stopped")) return [stopped()];
  return docs.flatMap((doc) => {
    const { trouble } = doc;
    if (trouble?.state === "conflict") return [trouble.theirs ? changed(doc) : gone(doc)];
    return trouble?.state === "failed" ? [failed(doc, trouble.problem)] : [];
  });
}

const whereKept = () => (notKept.size ? "in this tab, so leave it open" : "in this browser");

/** @returns {Banner} */
function stopped() {
  const count = docs.reduce((sum, doc) => sum + (doc.waiting.length || Number(!doc.isSaved)), 0);
  const text = count
    ? `${counted(count, "edit")} not yet saved: kept ${whereKept()}. Run pnp studio again and open the address that it prints, and saving goes on.`
    : "Everything is saved. To go on, run pnp studio again, and open the address that it prints.";
  return { title: "The studio is not running, or this is an old address.", text, actions: [] };
}

/** @param {Doc} doc @returns {Banner} */
function changed(doc) {
  return {
    title: `${doc.name} was changed elsewhere, so your edit is not saved.`,
    text: `It is kept ${whereKept()}. Which should the file have?`,
    actions: [
      ["Keep both", () => keepBoth(doc)],
      ["Use theirs", () => doc.load()],
      ["Replace it with mine", () => doc.trouble?.state === "conflict" && doc.save(doc.trouble.theirs)],
    ],
  };
}

/** @param {Doc} doc @returns {Banner} */
function gone(doc) {
  return {
    title: `${doc.name} was deleted or moved.`,
    text: `What it held is kept ${whereKept()}.`,
    actions: [
      [doc.isWorkbook ? "Save it as a table" : "Save it again", () => doc.save("")],
      ["Let it go", () => letGo(doc)],
    ],
  };
}

/** @param {Doc} doc @param {{ message: string, hint: string }} problem @returns {Banner} */
function failed(doc, { message, hint }) {
  const bytes = () => Uint8Array.from(atob(doc.content), (letter) => letter.charCodeAt(0));
  return {
    title: sentence(message),
    text: `${sentence(hint)} Your edit is kept ${whereKept()}, and saving is tried again every few seconds.`,
    actions: [
      ["Save a copy", () => keepBoth(doc)],
      ["Download my version", () => offerDownload(new Blob([bytes()]), doc.name)],
    ],
  };
}

/** @param {Doc} doc */
async function keepBoth(doc) {
  try {
    const { name } = await ask("/api/copy", doc.draft);
    await doc.load();
    notice(
      `Yours is saved as ${name}, which is on the start page. This is ${doc.name} as the folder has it.`,
    );
  } catch (problem) {
    complain(problem);
  }
}

/** @param {Doc} doc */
function letGo(doc) {
  docs.splice(docs.indexOf(doc), 1);
  Object.assign(doc, { isSaved: true, trouble: null });
  doc.resume();
  location.hash = "#/";
}
