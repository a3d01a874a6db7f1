/** A picture cut into square tiles, of which only those that an edit changes are painted again. */

import { IDENTITY, combined, moved, shared } from "./parts.js";

/** @typedef {import("./parts.js").Part} Part */
/** @typedef {import("./parts.js").Matrix} Matrix */
/** @typedef {import("./parts.js").Edges} Edges */
/** @typedef {{path: Path2D, matrix: Matrix}} Clip */
/** @typedef {{name: string, matrix: Matrix, clips: Clip[], edges: Edges}} Place a group's, in pixels */
/** @typedef {{part: Part, place: Place, tiles: Edges}} Piece */

const TILES_ACROSS = 40;
const BLUR = 2; // how many pixels beyond its edges a shape may tint

export class Tiles {
  /** @type {Piece[]} From the back to the front. */
  #pieces = [];

  /** @param {Part} whole @param {Matrix} toPixels @param {number} width @param {number} height in pixels */
  constructor(whole, toPixels, width, height) {
    this.side = Math.ceil(Math.max(width, height) / TILES_ACROSS);
    this.columns = Math.ceil(width / this.side);
    this.rows = Math.ceil(height / this.side);
    /** @type {Piece[][]} What reaches into each tile, row by row. */
    this.contents = Array.from({ length: this.columns * this.rows }, () => []);
    /** @type {Edges} */
    const edges = [0, 0, width, height];
    this.#lay(whole, { name: `${edges} ${toPixels}`, matrix: toPixels, clips: [], edges });
  }

  /** @param {Part} part @param {Place} place */
  #lay(part, place) {
    if (part.group) {
      const inner = within(place, part.group);
      for (const item of part.group.items) this.#lay(item, inner);
      return;
    }
    const [left, top, right, bottom] = shared(moved(part.edges, place.matrix), place.edges);
    /** @type {Edges} */
    const tiles = [
      Math.max(0, Math.floor((left - BLUR) / this.side)),
      Math.max(0, Math.floor((top - BLUR) / this.side)),
      Math.min(this.columns, Math.ceil((right + BLUR) / this.side)),
      Math.min(this.rows, Math.ceil((bottom + BLUR) / this.side)),
    ];
    const piece = { part, place, tiles };
    this.#pieces.push(piece);
    for (let row = tiles[1]; row < tiles[3]; row++) {
      for (let column = tiles[0]; column < tiles[2]; column++) {
        this.contents[row * this.columns + column].push(piece);
      }
    }
  }

  /** @param {CanvasRenderingContext2D} pen @param {Tiles} [before] what the canvas shows, at the same size */
  paint(pen, before) {
    const { side, columns, contents } = this;
    const changed = [...contents.keys()].filter(
      (tile) => !before || !same(contents[tile], before.contents[tile]),
    );
    if (!changed.length) return;
    const needed = new Set(changed.flatMap((tile) => contents[tile]));
    pen.save();
    pen.beginPath();
    for (const tile of changed)
      pen.rect((tile % columns) * side, Math.floor(tile / columns) * side, side, side);
    if (before) pen.clip();
    pen.fillStyle = "#ffffff";
    pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
    paintPieces(
      pen,
      this.#pieces.filter((piece) => needed.has(piece)),
    );
    pen.restore();
  }
}

/** @param {Place} outer @param {NonNullable<Part["group"]>} group @returns {Place} */
function within(outer, { matrix: own, clip }) {
  if (own === IDENTITY && !clip) return outer;
  const matrix = combined(own, outer.matrix);
  const name = `${outer.name} ${own} ${clip?.name}`;
  if (!clip?.path) return { ...outer, name, matrix };
  const edges = shared(outer.edges, moved(clip.edges, matrix));
  return { name, matrix, clips: [...outer.clips, { path: clip.path, matrix }], edges };
}

/** @param {Piece[]} now @param {Piece[]} before */
function same(now, before) {
  return (
    now.length === before.length &&
    now.every(
      ({ part, place }, at) => part.name === before[at].part.name && place.name === before[at].place.name,
    )
  );
}

/** @param {CanvasRenderingContext2D} pen @param {Piece[]} pieces */
function paintPieces(pen, pieces) {
  pen.lineCap = pen.lineJoin = "round";
  pen.imageSmoothingQuality = "high";
  /** @type {Clip[]} A clip is slow to set, so it stays for as long as the pieces share it. */
  const clips = [];
  for (const { part, place } of pieces) {
    while (clips.at(-1) !== place.clips[clips.length - 1]) {
      clips.pop();
      pen.restore();
    }
    for (const clip of place.clips.slice(clips.length)) {
      clips.push(clip);
      pen.save();
      pen.setTransform(...clip.matrix);
      pen.clip(clip.path);
    }
    pen.setTransform(...place.matrix);
    part.paint(pen);
  }
  clips.forEach(() => pen.restore());
}
