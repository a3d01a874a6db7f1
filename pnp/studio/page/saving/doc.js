/** An open file. The draft lives here and not in the server, so an edit outlasts a failed save or a stopped pnp. */

import { clearComplaint, complain, notice } from "../parts/notices.js";
import { ask, Stopped } from "../parts/server.js";
import { keep } from "./kept.js";

/** @import { Problem } from "../parts/server.js" */
/** @typedef {Record<string, unknown>} Edit one that the core knows how to make */
/** @typedef {{ do: "edit", edits: Edit[] } | { do: "undo" | "redo" | "look" | "follow" | "load" } | { do: "save", over?: string }} Task */
/** @typedef {{ state: "stopped" } | { state: "conflict", theirs: string } | { state: "failed", problem: { message: string, hint: string } }} Trouble */
/** @typedef {{ content: string, at: number }} Moment */
/** @typedef {{ wants?: () => object, show: (view: any) => unknown }} Viewer */

const MOST_UNDOS = 200;
/** Fires "change" whenever a file's state does, and "rename" with the `Doc` as its detail. */
export const docEvents = new EventTarget();

export class Doc {
  /** @type {{ task: Task, settle: (refusal: Problem | null) => void }[]} */
  #queue = [];
  #isWorking = false;
  /** @type {Moment[]} */ past = [];
  /** @type {Moment[]} */ future = [];
  /** @type {Trouble | null} */ trouble = null;
  /** @type {Viewer | null} */ viewer = null;
  /** The workbook that this file was made from. */
  madeFrom = "";
  isSaved = true;

  /** @param {string} kind @param {{ name: string, content: string, version: string, isWorkbook?: boolean }} file */
  constructor(kind, { name, content, version, isWorkbook = false }) {
    this.kind = kind;
    this.name = name;
    this.content = content;
    this.isWorkbook = isWorkbook;
    /** The version on disk that the draft comes from, and may replace. */
    this.known = version;
    /** The one that was last seen there. */
    this.onDisk = version;
  }

  /** What a request about this draft sends. */
  get draft() {
    return { name: this.name, content: this.content };
  }

  /** The edits that pnp has yet to make, one list for each undo. */
  get waiting() {
    return this.#queue.flatMap(({ task }) => (task.do === "edit" ? [task.edits] : []));
  }

  get isIdle() {
    return !this.#isWorking;
  }

  get isUnsaved() {
    return !this.isSaved || this.waiting.length > 0;
  }

  /** They are undone together. Resolves to pnp's refusal, or else to null. @param {Edit[]} edits */
  tryEdit(...edits) {
    return this.#add({ do: "edit", edits });
  }

  /** The same, and a refusal is said in a notice. @param {Edit[]} edits */
  async edit(...edits) {
    const refusal = await this.tryEdit(...edits);
    complain(refusal);
    return refusal;
  }

  undo() {
    const index = this.#queue.findLastIndex(({ task }) => task.do === "edit");
    if (this.trouble?.state !== "stopped" || index < 0 || this.#isWorking) return this.#do({ do: "undo" });
    this.#queue.splice(index, 1)[0].settle(null);
    return this.#changed();
  }

  redo = () => this.#do({ do: "redo" });
  /** Shows it again, as after a change of theme. */
  look = () => this.#do({ do: "look" });
  /** Takes up a change on disk, unless that would lose one of ours. */
  follow = () => this.#do({ do: "follow" });
  /** Takes what is on disk, whatever we have. Undo brings ours back. */
  load = () => this.#do({ do: "load" });
  /** @param {string} [over] a version that is not ours, and that the user has agreed to replace */
  save = (over) => this.#do({ do: "save", over });

  /** Goes on with the queue, as when pnp is back. */
  async resume() {
    if (this.#isWorking) return;
    this.#isWorking = true;
    while (this.#queue.length) {
      const { task, settle } = this.#queue[0];
      const problem = await this.#take(task).then(
        () => null,
        (/** @type {Problem} */ failure) => failure,
      );
      if (problem instanceof Stopped) {
        this.trouble = { state: "stopped" };
        break;
      }
      if (this.trouble?.state === "stopped") this.trouble = null;
      if (this.#queue[0]?.task === task) this.#queue.shift();
      settle(problem);
      this.#changed();
    }
    this.#isWorking = false;
    this.#changed();
  }

  /** @param {Task} task */
  async #do(task) {
    const isRepeat =
      ["look", "follow"].includes(task.do) && this.#queue.slice(1).some((other) => other.task.do === task.do);
    if (!isRepeat) complain(await this.#add(task));
  }

  /** @param {Task} task @returns {Promise<Problem | null>} */
  #add(task) {
    return new Promise((settle) => {
      this.#queue.push({ task, settle });
      this.#changed();
      this.resume();
    });
  }

  /** @param {Task} task */
  async #take(task) {
    switch (task.do) {
      case "edit":
        return this.#edit(task.edits);
      case "undo":
        return this.#travel(this.past, this.future);
      case "redo":
        return this.#travel(this.future, this.past);
      case "save":
        return this.#save(task.over);
      case "look":
        return this.#show(await this.#send({ save: !this.isSaved }));
      case "follow":
        if (this.onDisk === this.known && this.trouble?.state !== "conflict") return;
        return this.isSaved ? this.#load(true) : this.#show(await this.#send({ save: true }));
      case "load":
        return this.#load(false);
    }
  }

  /** @param {Edit[]} edits */
  async #edit(edits) {
    const before = this.content;
    const answer = await this.#send({ edits, save: true });
    clearComplaint();
    if (answer.content !== before) this.#remember(answer.converted?.content ?? before);
    return this.#show(answer);
  }

  /** What it replaces can be had back by undoing. @param {string} [over] */
  async #save(over) {
    const theirs = over ? await ask("/api/open", { kind: this.kind, name: this.name }) : null;
    const answer = await this.#send({ save: true, known: over ?? this.known });
    if (theirs && this.isSaved) this.#remember(theirs.content);
    return this.#show(answer);
  }

  /** @param {Moment[]} from @param {Moment[]} to */
  async #travel(from, to) {
    const [left, moment] = [this.content, from.at(-1)];
    if (!moment) return;
    const answer = await this.#send({ content: moment.content, save: true });
    from.pop();
    to.push({ content: left, at: performance.now() });
    return this.#show(answer);
  }

  /** @param {boolean} isUnasked */
  async #load(isUnasked) {
    const file = await ask("/api/open", { kind: this.kind, name: this.name }).catch((problem) => {
      if (problem instanceof Stopped || this.onDisk !== "") throw problem;
    });
    if (!file) {
      Object.assign(this, { isSaved: false, trouble: { state: "conflict", theirs: "" } });
      return;
    }
    if (file.content !== this.content) {
      if (!this.isWorkbook && !file.isWorkbook) this.#remember(this.content);
      if (isUnasked && this.viewer) notice(`${this.name} was changed elsewhere. This is how it is now.`);
    }
    const { content, version, isWorkbook } = file;
    Object.assign(this, {
      content,
      isWorkbook,
      known: version,
      onDisk: version,
      isSaved: true,
      trouble: null,
    });
    return this.#show(await this.#send({}));
  }

  /** @param {{ edits?: Edit[], content?: string, known?: string, save?: boolean }} what */
  async #send(what) {
    const { kind, known, viewer } = this;
    const answer = await ask("/api/edit", { kind, known, ...this.draft, view: viewer?.wants?.(), ...what });
    this.content = answer.content;
    if (answer.converted) this.#leaveWorkbook(answer.name);
    if (answer.saving) {
      this.isSaved = answer.saving.state === "saved";
      this.trouble = this.isSaved ? null : answer.saving;
      if (this.isSaved) this.known = this.onDisk = answer.version;
    }
    // The draft has these edits now, so they must not be kept for making again.
    if (what.edits) this.#queue.shift();
    return { ...answer, viewer };
  }

  /** @param {string} name of the table that is made in its place */
  #leaveWorkbook(name) {
    keep(this, { forget: true });
    Object.assign(this, { madeFrom: this.name, name, isWorkbook: false, past: [], known: "", onDisk: "" });
    docEvents.dispatchEvent(new CustomEvent("rename", { detail: this }));
  }

  /** @param {{ view: unknown, viewer: Viewer | null }} answer */
  async #show({ view, viewer }) {
    this.#changed();
    if (viewer === this.viewer) await viewer?.show(view);
  }

  /** @param {string} content */
  #remember(content) {
    this.past = [...this.past.slice(1 - MOST_UNDOS), { content, at: performance.now() }];
    this.future = [];
  }

  #changed() {
    keep(this);
    docEvents.dispatchEvent(new Event("change"));
  }
}
