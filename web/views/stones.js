// The piles of a match, as stones to click.
import { make } from "../frame/dom.js";

/** @typedef {import("../engine/engine.js").Match} Match */

const MOST_STONES = 100;

/**
 * The move, if there is one, that takes these stones from one pile. Where heaps split, a gap parts what is left.
 * @param {Match} match
 * @param {{pile: number, first: number, last: number}} run
 */
function moveTaking({ piles, heaps, options }, { pile, first, last }) {
  const left = piles.flatMap((size, i) =>
    i !== pile ? Number(size) : heaps ? [first, Number(size) - last - 1] : first,
  );
  const wanted = String(heaps ? left.filter(Boolean).sort((a, b) => a - b) : left);
  return options.find(
    (option) => String(heaps ? option.piles.filter((size) => size !== "0") : option.piles) === wanted,
  );
}

/**
 * A click takes a stone and those after it. Where heaps split, a move takes from the middle too: one click chooses the
 * first stone, and another the last.
 * @param {Match} match
 * @param {import("../engine/engine.js").Reading} reading
 * @param {(move: string, event: MouseEvent) => void} play
 */
export function pilesOf(match, { piles: names, splits }, play) {
  const place = make("div", { className: "piles" });
  /** @param {{pile: number, stone: number}} [chosen] */
  const draw = (chosen) =>
    place.replaceChildren(
      ...match.piles.map((size, pile) => {
        const count = Number(size) <= MOST_STONES ? Number(size) : 0;
        const stones = Array.from({ length: count }, (_, stone) =>
          splits ? skittle({ pile, stone, count }, chosen) : lastToStay({ pile, first: stone, last: count - 1 }),
        );
        const label = make("strong", {}, match.heaps ? size : `${names[pile]} = ${size}`);
        return make(
          "div",
          { className: "pile" },
          label,
          make("div", { className: splits ? "stones in-a-row" : "stones", ariaHidden: "true" }, ...stones),
        );
      }),
    );

  /** @param {{pile: number, first: number, last: number}} run */
  function lastToStay(run) {
    const option = moveTaking(match, run);
    if (!option) return make("span", { className: "stone" });
    return make("span", {
      className: "stone takeable",
      title: option.words,
      onclick: (event) => play(option.move, event),
    });
  }

  /**
   * @param {{pile: number, stone: number, count: number}} here
   * @param {{pile: number, stone: number}} [chosen]
   */
  function skittle({ pile, stone, count }, chosen) {
    /** @param {number} other */
    const moveTo = (other) => moveTaking(match, { pile, first: Math.min(stone, other), last: Math.max(stone, other) });
    const ends = Array.from({ length: count }, (_, other) => other).filter(moveTo);
    const option = chosen?.pile === pile ? moveTo(chosen.stone) : undefined;
    const isChosen = chosen?.pile === pile && chosen.stone === stone;
    const className = `stone ${ends.length ? "choosable" : ""} ${isChosen ? "chosen" : option ? "reached" : ""}`;
    // A quick second click on the chosen stone is meant, so it does not count as a double click.
    const onclick = () =>
      option ? play(option.move, new MouseEvent("click")) : draw(ends.length ? { pile, stone } : undefined);
    return make("span", { className, title: option?.words ?? "", onclick });
  }

  draw();
  return place;
}
