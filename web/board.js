// The table or map. Choosing a cell says why it wins or loses, and lights up the cells that its moves reach.
import { fill, form, make, markup } from "./dom.js";
import { ask } from "./engine.js";
import { tr } from "./messages.js";

/** @typedef {import("./main.js").Game} Game */
/** @typedef {{position: string[], mover: number}} Spot */
/** @typedef {{corner: string, across: string[], lines: {label: string, spots: Spot[]}[], caption?: string}} Sheet */

const CELL = 38;
const SIGNS = new Map([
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

class Board {
  /** @type {Map<string, HTMLButtonElement>} */
  cells = new Map();
  /** @type {(HTMLButtonElement | undefined)[][]} */
  lines = [];

  /**
   * @param {Game} game
   * @param {HTMLElement} why
   */
  constructor(game, why) {
    this.game = game;
    this.why = why;
    this.players = game.reading.players;
    this.movers = game.reading.alike ? 1 : this.players.length;
    this.element = make("div", { className: "board", onkeydown: (event) => this.moveFocus(event) });
  }

  /** @param {Spot} spot */
  key = ({ position, mover }) => `${position} ${mover % this.movers}`;

  /**
   * @param {Spot} spot
   * @param {string} outcome The mover's, or the losers' names
   */
  cell(spot, outcome) {
    const { position, mover } = spot;
    const name = this.players[mover] ?? "";
    const plain = this.players.length === 2 || outcome === "unknown";
    const cell = make("button", {
      className: plain ? outcome : outcome.split("+").includes(name) ? "loss" : "win",
      textContent: plain ? SIGNS.get(outcome) : outcome,
      ariaLabel: tr("{position}, {player} starts: {result}", {
        position: position.join(", "),
        player: name,
        result: plain ? outcome : tr("{player} loses", { player: outcome }),
      }),
      tabIndex: this.cells.size === 0 ? 0 : -1,
      onclick: () => this.explain(spot),
      onfocus: () => this.cells.forEach((other) => (other.tabIndex = other === cell ? 0 : -1)),
    });
    this.cells.set(this.key(spot), cell);
    return cell;
  }

  /**
   * @param {Sheet} sheet
   * @param {Map<string, string>} outcomes
   * @param {number} [settles]
   */
  add({ corner, across, lines, caption }, outcomes, settles) {
    /** @param {number} column */
    const edge = (column) => ({ className: settles && across[column] === String(settles) ? "settles" : "" });
    const heads = across.map((size, i) => make("th", { scope: "col", ...edge(i) }, size));
    const table = make("table", {}, make("tr", {}, make("th", {}, corner), ...heads));
    if (caption) table.createCaption().append(caption);
    for (const { label, spots } of lines) {
      const cells = spots.map((spot) => {
        const outcome = outcomes.get(this.key(spot));
        return outcome ? this.cell(spot, outcome) : undefined;
      });
      this.lines.push(cells);
      table.append(
        make("tr", {}, make("th", { scope: "row" }, label), ...cells.map((cell, i) => make("td", edge(i), cell ?? ""))),
      );
    }
    this.element.append(table);
  }

  /** @param {KeyboardEvent} event */
  moveFocus(event) {
    const step = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] }[event.key];
    if (!step) return;
    event.preventDefault();
    const [down = 0, right = 0] = step;
    let y = this.lines.findIndex((line) => line.some((cell) => cell === event.target));
    let x = this.lines[y]?.findIndex((cell) => cell === event.target) ?? 0;
    // Positions that do not exist leave gaps.
    for (let tries = 0; tries < 40; tries++) {
      const cell = this.lines[(y += down)]?.[(x += right)];
      if (cell) return cell.focus();
    }
  }

  /** @param {Spot} spot */
  explain(spot) {
    const { position, mover } = spot;
    this.cells.forEach((cell) => cell.classList.remove("chosen", "reached"));
    this.cells.get(this.key(spot))?.classList.add("chosen");
    fill(this.why, this.game.signal, async (signal) => {
      const request = { ...this.game.request, at: position.join(", "), mover: this.players[mover], format: "html" };
      const { output, options = [] } = await ask("solve", request, signal);
      for (const option of options) {
        const sizes = option.position.map(String);
        const reached = position.length > 1 ? [sizes] : (sizes.length ? sizes : ["0"]).map((heap) => [heap]);
        for (const each of reached)
          this.cells.get(this.key({ position: each, mover: mover + 1 }))?.classList.add("reached");
      }
      return [markup(output)];
    });
  }
}

/**
 * One pile goes across, in bands, with a line for each mover. Two piles make a grid for each mover.
 * @param {Board} board
 * @param {bigint[]} firsts
 * @param {number} width
 * @returns {{over: string[], sheets: Sheet[]}}
 */
function layOut({ game, players, movers }, firsts, width) {
  const { piles } = game.reading;
  const seats = players.slice(0, movers);
  const [first = 0n, second = 0n] = firsts;
  const cell = Math.max(
    CELL,
    9 * String(first > second ? first : second).length + 12,
    players.length > 2 ? 11 * (players[0]?.length ?? 1) + 12 : 0,
  );
  const columns = Math.max(
    4,
    Math.min(Math.floor((width - (piles.length > 1 ? 60 : 85)) / cell), piles.length > 1 ? 11 : 20),
  );
  const lengths = piles.map((_, i) =>
    i > 1 ? 1 : piles.length > 1 ? columns : columns * Math.ceil((movers > 4 ? 10 : 30) / columns),
  );
  const sizes = lengths.map((length, i) => sizesFrom(firsts[i] ?? 0n, length));
  const over = piles.map((pile, i) => `${pile}=${sizes[i]?.[0]}..${sizes[i]?.at(-1)}`);
  const [down = [], across = [], ...rest] = sizes;
  if (piles.length > 1) {
    const sheets = seats.map((name, mover) => ({
      corner: `${piles[0]} \\ ${piles[1]}`,
      across,
      caption: movers > 1 ? tr("{player} starts", { player: name }) : "",
      lines: down.map((label) => ({
        label,
        spots: across.map((size) => ({ position: [label, size, ...rest.flat()], mover })),
      })),
    }));
    return { over, sheets };
  }
  const sheets = [];
  for (let start = 0; start < down.length; start += columns) {
    const band = down.slice(start, start + columns);
    const lines = seats.map((name, mover) => ({
      label: movers > 1 ? tr("{player} starts", { player: name }) : tr("starter"),
      spots: band.map((size) => ({ position: [size], mover })),
    }));
    sheets.push({ corner: piles[0] ?? "", across: band, lines });
  }
  return { over, sheets };
}

/**
 * @param {HTMLElement} panel
 * @param {Game} game
 */
export function showBoard(panel, game) {
  const { piles, players, has_memory: hasMemory } = game.reading;
  const inputs = piles.map(() =>
    make("input", { value: "0", className: "short", inputMode: "numeric", pattern: "[0-9]{1,30}", required: true }),
  );
  const place = make("div");
  const why = make("div", { className: "explanation", ariaLive: "polite" });
  const key = make(
    "p",
    { className: "soft" },
    players.length === 2 ? tr("+ the starter wins, − the starter loses, = a draw.") : tr("Each cell names the loser."),
    " " + tr("Choose a cell to see why. Its moves are then circled."),
    hasMemory ? " " + tr("The table shows starts only: after a move, the memory may differ.") : "",
  );
  const draw = () =>
    fill(place, game.signal, async (signal) => {
      const board = new Board(game, why);
      const { over, sheets } = layOut(
        board,
        inputs.map((input) => BigInt(input.value)),
        panel.clientWidth,
      );
      game.tableRanges = over;
      const { rows } = await ask("table", { ...game.request, over }, signal);
      const outcomes = new Map();
      for (const line of rows) {
        const position = line.slice(0, piles.length).map(String);
        for (let mover = 0; mover < board.movers; mover++)
          outcomes.set(board.key({ position, mover }), line[piles.length + mover]);
      }
      // A hard game's verdict may take seconds, and the table need not wait for it.
      const solution = await Promise.race([
        game.solution.catch(() => undefined),
        new Promise((done) => setTimeout(done, 200)),
      ]);
      for (const sheet of sheets)
        board.add(sheet, outcomes, solution?.status === "proved" ? solution.preperiod : undefined);
      why.replaceChildren();
      return [
        board.element,
        make(
          "p",
          { className: "soft" },
          board.element.querySelector(".settles") ? tr("The pattern starts at the upright line.") : "",
        ),
      ];
    });
  const fields = inputs.map((input, i) =>
    make("label", {}, i < 2 ? tr("{pile} from", { pile: piles[i] }) + " " : `${piles[i]} = `, input),
  );
  panel.replaceChildren(
    key,
    make(
      "div",
      { className: "study" },
      make("div", {}, place, form(draw, ...fields, make("button", {}, tr("Show")))),
      why,
    ),
  );
  draw();
}
