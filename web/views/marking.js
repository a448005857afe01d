// The user's own table, marked: filled in here, pasted, or opened from a file.
import { BlankGrid } from "./blank-grid.js";
import { keyOfSigns, rangeForm } from "./board.js";
import { button, choice, faultBox, labelled, make, markup, reveal, row, soft } from "../frame/dom.js";
import { ask } from "../engine/engine.js";
import { field, list, remember, rememberWork } from "../frame/link.js";
import { tr } from "../frame/messages.js";
import { fill } from "../frame/work.js";

/** @typedef {import("../frame/game.js").Game} Game */

/** A longer table would make the address too long. */
const MOST_REMEMBERED = 20_000;
/** As base64, it must fit in one request. */
const MOST_FILE_BYTES = 1_400_000;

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
    ["", "windows-1251", "windows-1252", "windows-1250", "koi8-r"],
    [
      "UTF-8",
      tr("Cyrillic (Windows-1251)"),
      tr("Western European (Windows-1252)"),
      tr("Central European (Windows-1250)"),
      "KOI8-R",
    ],
  );
  const marks = choice(
    ["", "win", "loss", "winner", "loser", "grundy"],
    [
      tr("as the headings say"),
      tr("+, 1 and yes: the starter wins"),
      tr("+, 1 and yes: the starter loses"),
      tr("each cell names the winner"),
      tr("each cell names the loser"),
      tr("Grundy values"),
    ],
    field("marks"),
  );
  /** @type {(table: import("../engine/engine.js").Request, signal: AbortSignal) => Promise<Node[]>} */
  const marked = async (table, signal) => [
    markup((await ask("table", { ...request, ...table, marks: marks.value, format: "html" }, signal)).output),
  ];
  const markPasted = () => mark((signal) => marked({ check: pasted.value }, signal));
  /** Of the two tables, the one that was marked last. */
  let markAgain = () => {};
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
  pasted.oninput = () => {
    rememberWork({ pasted: pasted.value.length <= MOST_REMEMBERED ? pasted.value : "" });
    mark(async () => []);
  };
  file.onchange = encoding.onchange = () => (markAgain = markFile)();
  marks.onchange = () => {
    remember({ marks: marks.value });
    markAgain();
  };
  file.onclick = () => (file.value = ""); // so that the same file can be marked again, once it is mended
  return [
    make("label", { htmlFor: pasted.id, className: "label" }, tr("Or paste a table from a spreadsheet")),
    pasted,
    row(button(tr("Mark the pasted table"), () => (markAgain = markPasted)())),
    row(labelled(tr("Or open its file (CSV or .xlsx):"), file)),
    soft(labelled(tr("What the marks mean:"), marks)),
    soft(labelled(tr("The encoding of a CSV file:"), encoding)),
  ];
}

/**
 * @param {HTMLElement} panel
 * @param {Game} game
 */
export function showMarking(panel, game) {
  const place = make("div");
  const [gridVerdict, ownVerdict] = [make("div", { ariaLive: "polite" }), make("div", { ariaLive: "polite" })];
  /** @type {(verdict: HTMLElement, job: (signal: AbortSignal) => Promise<Node[]>) => void} */
  const mark = (verdict, job) =>
    void fill(verdict, game.signal, job).then(() => verdict.hasChildNodes() && reveal(verdict));
  // A verdict is about the cells as they were.
  const forgetVerdict = () => fill(gridVerdict, game.signal, async () => []);
  const grid = new BlankGrid(game, forgetVerdict);
  const redraw = () => {
    fill(place, game.signal, (signal) => grid.draw(panel.clientWidth, signal));
    forgetVerdict();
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
      keyOfSigns(game.reading),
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
  redraw();
}
