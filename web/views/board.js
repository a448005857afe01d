// A table of positions with a button in each cell, laid out for the width that there is.
import { form, make } from "../frame/dom.js";
import { tr } from "../frame/messages.js";

/** @typedef {import("../frame/game.js").Game} Game */
/** @typedef {{position: string[], mover: number}} Spot */
/** @typedef {{label: string, spots: Spot[]}} Line */
/** @typedef {{corner: string, across: string[], lines: Line[], caption?: string}} Sheet */
/** @typedef {{over: string[], sheets: Sheet[]}} Layout */

// In pixels.
const CELL = 38;
const DIGIT = 9;
const PADDING = 12;
const LABEL = { strip: 110, grid: 50 };
const MOST_COLUMNS = { strip: 20, grid: 11 };
const SIZES_IN_A_STRIP = 30;
/** A longer heading shows only its last digits. */
const LONGEST_HEADING = 4;
const LENGTHS_OF_INITIALS = [2, 3];
/** A heap can be split in as many ways as it has stones, and a table that shows moves tries them all. */
const LARGEST_HEAP_WITH_MOVES = 10_000n;

export const SIGNS = new Map([
  ["win", "+"],
  ["loss", "−"],
  ["draw", "="],
  ["unknown", "?"],
]);

/**
 * @param {bigint} first
 * @param {number} length
 */
const sizesFrom = (first, length) => Array.from({ length }, (_, i) => String(first + BigInt(i)));

/** @param {string} size */
const heading = (size) => (size.length > LONGEST_HEADING ? `…${size.slice(1 - LONGEST_HEADING)}` : size);

/**
 * What stands for each player in a cell: the shortest start of the name that tells them apart, or else the seat. One
 * letter is never enough, since it could pass for a mark or for a letter of another alphabet.
 * @param {string[]} players
 */
export function initialsOf(players) {
  const cutTo = (/** @type {number} */ length) => players.map((name) => [...name].slice(0, length).join(""));
  const areApart = (/** @type {string[]} */ all) => new Set(all.map((each) => each.toLowerCase())).size === all.length;
  return LENGTHS_OF_INITIALS.map(cutTo).find(areApart) ?? players.map((_, seat) => String(seat + 1));
}

/** @param {string[]} players */
function initialsKey(players) {
  const pairs = initialsOf(players).flatMap((initial, i) =>
    initial === players[i] ? [] : `${initial} = ${players[i]}`,
  );
  return pairs.length > 0 ? `${pairs.join(", ")}.` : "";
}

/**
 * One pile goes across, in bands, with a line for each starter. Two piles make a grid for each starter.
 * @param {Game} game
 * @param {bigint[]} firsts
 * @param {number} width
 * @param {number} [cellWidth]
 * @returns {Layout}
 */
export function layOut({ reading: { piles }, starters }, firsts, width, cellWidth = CELL) {
  const kind = piles.length > 1 ? "grid" : "strip";
  const longest = heading(String((firsts[kind === "grid" ? 1 : 0] ?? 0n) + BigInt(SIZES_IN_A_STRIP))).length;
  const fitting = Math.floor((width - LABEL[kind]) / Math.max(cellWidth, DIGIT * longest + PADDING));
  const columns = Math.max(3, Math.min(fitting, MOST_COLUMNS[kind]));
  const bands = kind === "grid" ? 1 : Math.ceil(SIZES_IN_A_STRIP / columns / (starters.length > 4 ? 3 : 1));
  const sizes = piles.map((_, i) => sizesFrom(firsts[i] ?? 0n, i > 1 ? 1 : columns * bands));
  const over = piles.map((pile, i) => `${pile}=${sizes[i]?.[0]}..${sizes[i]?.at(-1)}`);
  const [down = [], across = [], ...rest] = sizes;
  const title = (/** @type {string} */ player) => (starters.length > 1 ? tr("{player} starts", { player }) : "");
  if (kind === "grid") {
    const sheets = starters.map((name, mover) => ({
      corner: `${piles[0]} \\ ${piles[1]}`,
      across,
      caption: title(name),
      lines: down.map((size) => ({
        label: heading(size),
        spots: across.map((other) => ({ position: [size, other, ...rest.flat()], mover })),
      })),
    }));
    return { over, sheets };
  }
  const sheets = Array.from({ length: bands }, (_, band) => {
    const some = down.slice(band * columns, (band + 1) * columns);
    const lines = starters.map((name, mover) => ({
      label: title(name) || tr("starter"),
      spots: some.map((size) => ({ position: [size], mover })),
    }));
    return { corner: piles[0] ?? "", across: some, lines };
  });
  return { over, sheets };
}

/**
 * The boxes for the first size of each pile.
 * @param {Game} game
 * @param {string[]} firsts
 * @param {(firsts: string[]) => void} chosen
 */
export function rangeForm({ reading: { piles } }, firsts, chosen) {
  const inputs = piles.map((_, i) =>
    make("input", {
      value: firsts[i] ?? "0",
      className: "short",
      inputMode: "numeric",
      pattern: "[0-9]{1,40}|[0-9]{1,3}([,.' ][0-9]{3}){1,12}",
      required: true,
    }),
  );
  const fields = inputs.map((input, i) =>
    make("label", {}, i < 2 ? tr("{pile} from", { pile: piles[i] }) + " " : `${piles[i]} = `, input),
  );
  const submit = () => chosen(inputs.map((input) => input.value.replaceAll(/\D/g, "")));
  return form(submit, ...fields, make("button", {}, tr("Show")));
}

/** @param {string[]} firsts As a link has them */
export const asSizes = (firsts) => firsts.map((size) => (/^\d{1,40}$/.test(size) ? BigInt(size) : 0n));

export class Board {
  /** @type {Map<string, HTMLButtonElement>} */
  cells = new Map();
  /** As they stand on the screen.
   * @type {(HTMLButtonElement | undefined)[][]} */
  #lines = [];
  /** Each starter's cells, in the order in which they are read.
   * @type {HTMLButtonElement[][]} */
  #runs = [];

  /** @param {Game} game */
  constructor(game) {
    this.movers = game.starters.length;
    this.element = make("div", { className: "board", onkeydown: (event) => this.#moveFocus(event) });
  }

  /** @param {Spot} spot */
  key = ({ position, mover }) => `${position} ${mover % this.movers}`;

  /**
   * @param {Sheet} sheet
   * @param {(spot: Spot) => HTMLButtonElement | undefined} cellAt Nothing where the position does not exist
   * @param {(line: Line) => {label: string, texts: string[]}[]} [notesUnder]
   */
  add({ corner, across, lines, caption }, cellAt, notesUnder = () => []) {
    const heads = across.map((size) => make("th", { scope: "col", title: size }, heading(size)));
    const table = make("table", {}, make("tr", {}, make("th", {}, corner), ...heads));
    if (caption) table.createCaption().append(caption);
    /** @type {(label: string, contents: (Node | string)[], className?: string) => void} */
    const addRow = (label, contents, className = "") => {
      const head = make("th", { scope: "row", title: label }, label);
      table.append(make("tr", { className }, head, ...contents.map((content) => make("td", {}, content))));
    };
    for (const line of lines) {
      const cells = line.spots.map((spot) => this.#adopt(spot, cellAt(spot)));
      this.#lines.push(cells);
      addRow(
        line.label,
        cells.map((cell) => cell ?? ""),
      );
      for (const { label, texts } of notesUnder(line)) addRow(label, texts, "note");
    }
    this.element.append(table);
  }

  /**
   * @param {Spot} spot
   * @param {HTMLButtonElement | undefined} cell
   */
  #adopt(spot, cell) {
    if (!cell) return undefined;
    cell.tabIndex = this.cells.size === 0 ? 0 : -1;
    cell.onfocus = () => this.cells.forEach((other) => (other.tabIndex = other === cell ? 0 : -1));
    this.cells.set(this.key(spot), cell);
    (this.#runs[spot.mover] ??= []).push(cell);
    return cell;
  }

  /** @param {KeyboardEvent} event */
  #moveFocus(event) {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -1, ArrowDown: 1 }[event.key];
    const { target } = event;
    if (!step || !(target instanceof HTMLButtonElement)) return;
    event.preventDefault();
    const column = this.#lines.find((line) => line.includes(target))?.indexOf(target) ?? 0;
    const isAcross = event.key === "ArrowLeft" || event.key === "ArrowRight";
    const way = isAcross ? this.#runs.flat() : this.#lines.flatMap((line) => line[column] ?? []);
    way[way.indexOf(target) + step]?.focus();
  }
}

/** @param {import("../engine/engine.js").Reading} reading */
export function keyOfSigns({ players, two_sides: twoSides }) {
  if (!twoSides) return `${tr("Each cell names the loser.")} ${initialsKey(players)}`;
  return players.length === 2
    ? tr("+ the starter wins, − the starter loses, = a draw.")
    : tr("+ the starter's side wins, − it loses, = a draw.");
}

/**
 * What a table shows under each result, where there is one pile.
 * @param {import("../engine/engine.js").Reading} reading
 * @param {bigint[]} firsts
 */
export function notesFor({ splits, adds_by_xor: addsByXor, has_scores: hasScores, has_start: hasStart }, [first = 0n]) {
  const hasMoves = !hasStart && !(splits && first > LARGEST_HEAP_WITH_MOVES);
  return [...(hasScores ? ["score"] : []), ...(hasMoves ? ["move"] : []), ...(splits && addsByXor ? ["grundy"] : [])];
}
