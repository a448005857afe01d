// The user's own table, marked: filled in here, pasted, or opened from a file.
import { asSizes, Board, initialsKey, initialsOf, layOut, rangeForm, SIGNS } from "./board.js";
import { button, choice, faultBox, labelled, make, markup, reveal, row, soft } from "./dom.js";
import { ask } from "./engine.js";
import { field, list, remember } from "./link.js";
import { language, tr } from "./messages.js";
import { fill } from "./work.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./board.js").Spot} Spot */

const MOST_EXPLAINED = 3;
/** A longer table would make the address too long. */
const MOST_REMEMBERED = 20_000;
/** As base64, it must fit in one request. */
const MOST_FILE_BYTES = 1_400_000;

class Grid {
  /**
   * By the board's keys. Each is one of `choices`.
   * @type {Map<string, string>}
   */
  marks = new Map(list("mark").map((each) => /** @type {[string, string]} */ (each.split(":", 2))));

  /** @param {Game} game */
  constructor(game) {
    const { players } = game.reading;
    this.game = game;
    this.board = new Board(game);
    this.choices = players.length === 2 ? ["win", "loss", "draw"] : players;
    this.signs = players.length === 2 ? this.choices.map((outcome) => SIGNS.get(outcome)) : initialsOf(players);
  }

  /** @param {number} width */
  draw(width) {
    this.board = new Board(this.game);
    for (const sheet of layOut(this.game, asSizes(list("grid")), width).sheets)
      this.board.add(sheet, (spot) => this.cell(spot));
    return this.board.element;
  }

  /** @param {Spot} spot */
  cell(spot) {
    const key = this.board.key(spot);
    const cell = make("button");
    const show = () => {
      const mark = this.marks.get(key) ?? "";
      const result = this.signs[this.choices.indexOf(mark)] ?? "";
      const player = this.game.starters[spot.mover];
      cell.textContent = result;
      cell.className = SIGNS.has(mark) ? mark : "";
      cell.ariaLabel = tr("{position}, {player} starts: {result}", {
        position: spot.position.join(", "),
        player,
        result,
      });
    };
    cell.onclick = () => {
      const next = this.choices[this.choices.indexOf(this.marks.get(key) ?? "") + 1];
      if (next) this.marks.set(key, next);
      else this.marks.delete(key);
      remember({ mark: [...this.marks].map((pair) => pair.join(":")) });
      show();
    };
    show();
    return cell;
  }

  /** As `table` writes it: a line for each position, and a column for each starter. */
  csv() {
    const { reading, starters } = this.game;
    const positions = new Set([...this.marks.keys()].map((key) => key.split(" ")[0]));
    const lines = [...positions].map((position) => [
      position,
      ...starters.map((_, mover) => this.marks.get(`${position} ${mover}`) ?? ""),
    ]);
    const headings = starters.map((name) => (reading.players.length === 2 ? name : `${name} starts`));
    return [[...reading.piles, ...headings], ...lines].join("\n");
  }

  /** @param {AbortSignal} signal */
  async marked(signal) {
    if (this.marks.size === 0) return [make("p", {}, tr("Fill in some cells first."))];
    const { request, starters } = this.game;
    const { output, wrong = [] } = await ask("table", { ...request, check: this.csv(), format: "html" }, signal);
    this.board.cells.forEach((cell) => cell.classList.remove("wrong"));
    for (const { position, mover } of wrong) {
      const key = this.board.key({ position: position.map(String), mover: starters.indexOf(mover) });
      this.board.cells.get(key)?.classList.add("wrong");
    }
    const reasons = wrong.slice(0, MOST_EXPLAINED).map(async ({ position, mover }) => {
      const solution = await ask("solve", { ...request, at: position.join(", "), mover, format: "html" }, signal);
      const text = markup(solution.output);
      const lines = text.querySelectorAll(".answer .headline, .why p");
      return make("li", {}, [...lines].map((line) => line.textContent).join(" "));
    });
    const score = markup(output).querySelector(".headline") ?? "";
    const explained = (await Promise.allSettled(reasons)).flatMap((each) =>
      each.status === "fulfilled" ? each.value : [],
    );
    return [
      make("div", {}, score),
      wrong.length ? soft(tr("The wrong cells have a red frame.")) : soft(),
      make("ul", {}, ...explained),
    ];
  }
}

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
const asBase64 = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });

/**
 * @param {Game} game
 * @param {(job: (signal: AbortSignal) => Promise<Node[]>) => void} mark
 */
function ownTable({ request }, mark) {
  const pasted = make("textarea", {
    id: "pasted",
    rows: 4,
    spellcheck: false,
    value: field("pasted"),
    placeholder: "n 0 1 2 3\nA - + + -",
  });
  const file = make("input", { type: "file", accept: ".csv,.tsv,.txt,.xlsx" });
  const encoding = choice(
    ["windows-1252", "windows-1251"],
    [tr("Latin"), tr("Cyrillic")],
    language() === "ru" ? "windows-1251" : "",
  );
  /** @type {(table: import("./engine.js").Request, signal: AbortSignal) => Promise<Node[]>} */
  const marked = async (table, signal) => [
    markup((await ask("table", { ...request, ...table, format: "html" }, signal)).output),
  ];
  const markFile = () => {
    const chosen = file.files?.[0];
    if (!chosen) return;
    const tooLarge = { message: tr("This file is too large for the page."), hint: tr("Check a part of it.") };
    mark(async (signal) =>
      chosen.size > MOST_FILE_BYTES
        ? [faultBox(tooLarge)]
        : marked({ check_base64: await asBase64(chosen), encoding: encoding.value }, signal),
    );
  };
  pasted.oninput = () => remember({ pasted: pasted.value.length <= MOST_REMEMBERED ? pasted.value : "" });
  file.onchange = encoding.onchange = markFile;
  file.onclick = () => (file.value = ""); // so that the same file can be marked again, once it is mended
  return [
    make("label", { htmlFor: pasted.id, className: "label" }, tr("Or paste a table from a spreadsheet")),
    pasted,
    row(button(tr("Mark the pasted table"), () => mark((signal) => marked({ check: pasted.value }, signal)))),
    row(labelled(tr("Or open its file (CSV or .xlsx):"), file)),
    soft(labelled(tr("The alphabet of an old CSV file:"), encoding)),
  ];
}

/**
 * @param {HTMLElement} panel
 * @param {Game} game
 */
export function showMarking(panel, game) {
  const { players } = game.reading;
  const grid = new Grid(game);
  const place = make("div", {}, grid.draw(panel.clientWidth));
  const [gridVerdict, ownVerdict] = [make("div", { ariaLive: "polite" }), make("div", { ariaLive: "polite" })];
  /** @type {(verdict: HTMLElement, job: (signal: AbortSignal) => Promise<Node[]>) => void} */
  const mark = (verdict, job) => void fill(verdict, game.signal, job).then(() => reveal(verdict));
  const redraw = () => {
    place.replaceChildren(grid.draw(panel.clientWidth));
    gridVerdict.replaceChildren();
  };
  const clear = () => {
    remember({ mark: "" }, `clearing ${grid.marks.size}`);
    grid.marks.clear();
    redraw();
  };
  panel.append(
    soft(
      tr("Press a cell, and again, until it shows your answer. Empty cells are not marked."),
      " ",
      players.length === 2
        ? tr("+ the starter wins, − the starter loses, = a draw.")
        : `${tr("Each cell names the loser.")} ${initialsKey(players)}`,
    ),
    rangeForm(game, list("grid"), (firsts) => {
      remember({ grid: firsts });
      redraw();
    }),
    place,
    row(
      Object.assign(
        button(tr("Mark it"), () => mark(gridVerdict, (signal) => grid.marked(signal))),
        { className: "primary" },
      ),
      button(tr("Clear"), clear),
    ),
    gridVerdict,
    ...ownTable(game, (job) => mark(ownVerdict, job)),
    ownVerdict,
  );
}
