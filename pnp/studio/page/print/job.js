/** What is to be printed. It is in the address, so that a reload keeps it. */

import { ask } from "../parts/server.js";
import { recalled, remember } from "../parts/storage.js";
import { placeOf } from "../places.js";

/** @import { Keyed } from "./field_set.js" */
/** @typedef {{ board: string, decks: string[], table: Record<string, string>, onlyCards: boolean }} Job */
/**
 * @typedef {object} JobView
 * @property {Job} job
 * @property {string} game nothing, if the board cannot be read
 * @property {boolean} isGone
 * @property {string[]} decks
 * @property {string} usualDeck
 * @property {Keyed[]} controls
 * @property {string[]} idleTopics of the settings that have no bearing on it
 * @property {string} file the one that has all of it
 * @property {string} command
 * @property {string} settings their file's name
 */

const OWN_KEYS = ["board", "deck", "only"];

/** @param {Partial<Job>} job @returns {Promise<JobView>} */
export const settled = (job) => ask("/api/print/job", { job });

/** With nothing asked for, the last that was printed, if it is still there. @param {URLSearchParams} query */
export async function firstJob(query) {
  if (!query.size) {
    const last = await settled(recalled("printed") ?? {}).catch(() => null);
    return last && !last.isGone ? last : settled({});
  }
  return settled({
    board: query.get("board") ?? "",
    decks: query.getAll("deck"),
    table: Object.fromEntries([...query].filter(([key]) => !OWN_KEYS.includes(key))),
    onlyCards: query.has("only"),
  });
}

/** @param {Job} job */
export function putInAddress({ board, decks, table, onlyCards }) {
  const query = [["board", board], ...decks.map((deck) => ["deck", deck]), ...Object.entries(table)];
  history.replaceState(null, "", placeOf("print", onlyCards ? [...query, ["only", "cards"]] : query));
}

/** @param {Job} job */
export const rememberPrinted = (job) => remember("printed", job);
