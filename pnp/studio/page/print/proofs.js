/** Keeping the proof in step with the choices. */

import { isAborted, work } from "../parts/server.js";

/** @import { Finding } from "../parts/findings.js" */
/** @import { Step } from "../parts/server.js" */
/** @import { Job } from "./job.js" */
/** @typedef {{ name: string, label: string, pages: number, shape: number, sheets: number | null }} Part */
/** @typedef {Finding & { owner: string, fields: string[] }} OwnedFinding */
/** @typedef {{ stamp: string, title: string, facts: string[], findings: OwnedFinding[], parts: Part[] }} Proof */
/** @typedef {{ onBusy: (isBusy: boolean) => void, onStep: (step: Step) => void, onProof: (proof: Proof) => void, onFailure: (problem: unknown) => void }} Listener */

// Stopping the work costs a new worker, so work that is out of date gets this long to end by itself.
const PATIENCE = 5000; // milliseconds

export class Proofs {
  /** @type {AbortController | null} */ #running = null;
  #isOutdated = false;
  #isClosed = false;
  #timer = 0;

  /** @param {() => Promise<Job>} job once all choices are saved @param {Listener} listener */
  constructor(job, listener) {
    this.job = job;
    this.listener = listener;
  }

  renew() {
    if (this.#isClosed) return;
    const [running, wasOutdated] = [this.#running, this.#isOutdated];
    this.#isOutdated = true;
    if (!running) this.#work();
    else if (!wasOutdated) this.#timer = setTimeout(() => running.abort(), PATIENCE);
  }

  close() {
    const running = this.#running;
    this.#isClosed = true;
    setTimeout(() => running?.abort(), PATIENCE);
  }

  async #work() {
    const { onBusy, onStep, onProof, onFailure } = this.listener;
    const isWanted = () => !this.#isOutdated && !this.#isClosed;
    onBusy(true);
    while (this.#isOutdated && !this.#isClosed) {
      const { signal } = (this.#running = new AbortController());
      try {
        const job = await this.job();
        this.#isOutdated = false;
        clearTimeout(this.#timer);
        const proof = await work("/api/print/proof", { job }, { signal, onStep });
        if (isWanted()) onProof(proof);
      } catch (problem) {
        if (isWanted() && !isAborted(problem)) onFailure(problem);
      }
    }
    this.#running = null;
    onBusy(false);
  }
}
