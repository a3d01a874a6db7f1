import { partsOf } from "./parts.js";
import { Tiles } from "./tiles.js";

/** @typedef {import("./parts.js").Part} Part */

const REMEMBERED = 12; // pictures, since an update may have been asked for before the last few were shown
const MOST_PIXELS = 16_000_000; // some browsers leave a larger canvas blank
const SETTLING = 120; // milliseconds; while its size keeps changing, the picture is only stretched

/** A board as it will print. It fills its parent, which has the board's proportions. */
export class BoardPicture {
  element = Object.assign(document.createElement("canvas"), { className: "board-picture" });
  /** @type {Map<string, Map<string, Part>>} The parts of the latest pictures, the oldest first. */
  #pictures = new Map();
  /** @type {{whole: Part, width: number, height: number} | undefined} */
  #scene;
  /** @type {Tiles | undefined} What the canvas shows. */
  #tiles;
  /** @type {Promise<unknown>} */
  #showing = Promise.resolve();

  constructor() {
    this.element.ariaHidden = "true";
    // On a layer of its own, it is not painted again for what moves over it.
    this.element.style.willChange = "transform";
    let timer = 0;
    new ResizeObserver(() => {
      clearTimeout(timer);
      if (this.#tiles) timer = setTimeout(() => this.#paint(), SETTLING);
      else this.#paint();
    }).observe(this.element);
    this.element.addEventListener("contextrestored", () => {
      this.#tiles = undefined;
      this.#paint();
    });
  }

  /** What the server need not send again. @returns {unknown} */
  get shown() {
    return [...this.#pictures.keys()].at(-1) ?? null;
  }

  /** Resolves once it is painted, for the browser's next frame. @param {any} update */
  async show(update) {
    const shown = this.#showing.then(() => this.#take(update));
    this.#showing = shown.catch(() => {});
    await shown;
  }

  /** @param {{name: string, width: number, height: number, base: string | null, parts: any}} update */
  async #take({ name, width, height, base, parts: sent }) {
    const had = base ? this.#pictures.get(base) : new Map();
    if (!had) throw new Error("This update adds to a picture that is not here.");
    const parts = await partsOf(name, sent, had);
    this.#pictures.delete(name);
    this.#pictures.set(name, parts);
    if (this.#pictures.size > REMEMBERED) this.#pictures.delete([...this.#pictures.keys()][0]);
    this.#scene = { whole: /** @type {Part} */ (parts.get(name)), width, height };
    this.#paint();
  }

  #paint() {
    const [canvas, scene] = [this.element, this.#scene];
    const pen = canvas.getContext("2d");
    if (!scene || !pen || !canvas.clientWidth) return;
    const tallness = scene.height / scene.width;
    const width = Math.round(
      Math.min(canvas.clientWidth * devicePixelRatio, Math.sqrt(MOST_PIXELS / tallness)),
    );
    const height = Math.max(1, Math.round(width * tallness));
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
      this.#tiles = undefined;
    }
    const tiles = new Tiles(
      scene.whole,
      [width / scene.width, 0, 0, height / scene.height, 0, 0],
      width,
      height,
    );
    tiles.paint(pen, this.#tiles);
    this.#tiles = tiles;
  }
}
