/** What the editor draws over the board: handles, and jumps that pnp has yet to draw properly. */

import { fill, svg } from "../parts/dom.js";

/** @import { Spot, Stage } from "./stage.js" */

export class Sketches {
  #handles = svg("g", { class: "handles" });
  #offered = svg("g", { class: "offered" });
  #waiting = svg("g", { class: "waiting" });
  #held = svg("g", { class: "held" });

  /** @param {Stage} stage */
  constructor(stage) {
    this.stage = stage;
    stage.overlay.append(this.#offered, this.#waiting, this.#handles, this.#held);
  }

  /** @param {number[]} squares */
  showHandles(squares) {
    const { space } = this.stage.size;
    const aside = space * 0.45; // in a corner, clear of the number and the label
    const spots = [...new Set(squares)].flatMap((square) => this.stage.spots.get(square) ?? []);
    fill(
      this.#handles,
      ...spots.map(({ x, y }) =>
        svg("circle", { cx: x + aside, cy: y - aside, r: Math.min(4, space * 0.115) }),
      ),
    );
  }

  /** Those that are on their way to pnp. @param {number[][]} jumps */
  showWaiting(jumps) {
    fill(this.#waiting, ...jumps.map((jump) => this.#between(jump)));
  }

  /** The changes that tuning offers. @param {number[][]} jumps @param {number[]} removed the squares where one would go */
  showOffered(jumps, removed) {
    const reach = this.stage.size.space * 0.34;
    const crosses = removed
      .flatMap((square) => this.stage.spots.get(square) ?? [])
      .map(
        ({ x, y }) =>
          `M${x - reach} ${y - reach}l${2 * reach} ${2 * reach}m0 ${-2 * reach}l${-2 * reach} ${2 * reach}`,
      )
      .flatMap((d) => [svg("path", { class: "halo", d }), svg("path", { class: "cross", d })]);
    fill(this.#offered, ...jumps.map((jump) => this.#between(jump)), ...crosses);
  }

  /**
   * What the pointer holds: a jump from its `anchor`, or else a dot. `target` is where it would be put down.
   * @param {{ pointer: Spot, target?: Spot, anchor?: Spot, isAhead?: boolean } | null} held
   */
  showHeld(held) {
    if (!held) return fill(this.#held);
    const { pointer, target, anchor, isAhead = true } = held;
    const { space } = this.stage.size;
    return fill(
      this.#held,
      target && svg("circle", { class: "target", cx: target.x, cy: target.y, r: space * 0.55 }),
      anchor && this.#jump(anchor, pointer, isAhead),
      svg("circle", { class: "grip", cx: pointer.x, cy: pointer.y, r: space * 0.2 }),
    );
  }

  /** @param {number[]} jump */
  #between([start, end]) {
    const [from, to] = [this.stage.spots.get(start), this.stage.spots.get(end)];
    return from && to && this.#jump(from, to, end > start);
  }

  /** Straight with rungs if it leads on, and wavy if it leads back. @param {Spot} from @param {Spot} to @param {boolean} isAhead */
  #jump(from, to, isAhead) {
    const { space } = this.stage.size;
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    const bends = Math.max(1, Math.round(length / space / 1.1));
    const step = length / bends;
    const d = isAhead
      ? `M0 0H${length}`
      : `M0 0q${step / 2} ${space * 0.4} ${step} 0${`t${step} 0`.repeat(bends - 1)}`;
    const turn = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
    return svg(
      "g",
      {
        class: isAhead ? "jump ahead" : "jump back",
        transform: `translate(${from.x} ${from.y}) rotate(${turn})`,
      },
      ...["edge", "body", "marks"].map((part) => svg("path", { class: part, d })),
    );
  }
}
