/** Files from the user's computer. */

import { el } from "./dom.js";
import { ask, Problem } from "./server.js";

const MEGABYTE = 1024 * 1024;
export const PICTURES = "image/*,.heic,.heif,.svg";

/** @param {string} accept @returns {Promise<File | undefined>} */
export function chooseFile(accept) {
  return new Promise((done) => {
    const input = el("input", { type: "file", accept });
    input.addEventListener("change", () => done(input.files?.[0]));
    input.addEventListener("cancel", () => done(undefined));
    input.click();
  });
}

/** It has the class `dropping` while files hover. @param {HTMLElement} target @param {(files: File[]) => unknown} take */
export function acceptDrops(target, take) {
  const hasFiles = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files");
  target.addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    event.stopPropagation();
    target.classList.add("dropping");
  });
  target.addEventListener("dragleave", () => target.classList.remove("dropping"));
  target.addEventListener("drop", (event) => {
    target.classList.remove("dropping");
    if (!hasFiles(event)) return;
    event.preventDefault();
    event.stopPropagation();
    take([...(event.dataTransfer?.files ?? [])]);
  });
}

/** Before it is sent, since a server that stops listening halfway cannot say why. @param {File} file @param {"mostPicture" | "mostFile"} limit */
export function checkSize(file, limit) {
  const most = Number(document.documentElement.dataset[limit]);
  if (file.size <= most) return;
  throw new Problem({ message: `${file.name} is over ${most / MEGABYTE} MB`, hint: "use a smaller copy" });
}

/** Its name in the folder, as the file `owner` would write it. @param {File} file @param {string} owner @returns {Promise<string>} */
export async function takeInPicture(file, owner) {
  checkSize(file, "mostPicture");
  return (await ask(`/api/pictures?${new URLSearchParams({ name: file.name, for: owner })}`, file)).name;
}
