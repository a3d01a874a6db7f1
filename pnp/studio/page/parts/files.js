/** Files from the user's computer. */

import { el } from "./dom.js";
import { notice } from "./notices.js";
import { ask, Problem } from "./server.js";

const MEGABYTE = 1024 * 1024;
export const PICTURES = "image/*,.heic,.heif,.svg";

/** None, if the user thought better of it. @param {string} accept @returns {Promise<File[]>} */
export function chooseFiles(accept, multiple = true) {
  // Safari may never tell of a choice in an input that is not in the page, and outside an open dialog all is inert.
  const input = el("input", { type: "file", accept, multiple, hidden: true });
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(input);
  return new Promise((done) => {
    for (const name of ["change", "cancel"])
      input.addEventListener(name, (event) => {
        event.stopPropagation();
        done([...(input.files ?? [])]);
        input.remove();
      });
    input.click();
  });
}

/** @param {string} accept @returns {Promise<File | undefined>} */
export const chooseFile = async (accept) => (await chooseFiles(accept, false))[0];

/** Those that there is room for. It says which were left out. @param {File[]} files */
export function firstOf(files, room = 1) {
  const names = files.slice(room).map((file) => file.name);
  const left = names.length > 3 ? `the other ${names.length}` : new Intl.ListFormat("en-GB").format(names);
  const fit = room === 1 ? "one file fits" : `${room} files fit`;
  if (names.length) notice(`Only ${fit} here, so ${left} ${names.length > 1 ? "were" : "was"} left out.`);
  return files.slice(0, room);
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
