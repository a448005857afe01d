// A form that writes the rules, for those who would rather not.
import { button, byId, choice, labelled, make, row, soft, textBox } from "../frame/dom.js";
import { RULES_SOURCE } from "../engine/engine.js";
import { amountsIn, blankModel, letter, linesOf, MOST_PLAYERS, nameIn, THINGS, wholeNumberIn } from "./form-rules.js";
import { spelt, tr } from "../frame/messages.js";

/** @typedef {import("./form-rules.js").Move} Move */

const place = byId("fields", HTMLElement);
const note = byId("form-note", HTMLElement);

const undo = byId("form-undo", HTMLElement);

let model = blankModel();
/** The rules on show, if the form did not write them. */
let typedRules = "";
/** The lines of the rules box, if the form wrote them.
 * @type {import("./form-rules.js").Line[]} */
let written = [];
/** The boxes of each part of the model.
 * @type {Map<object, HTMLInputElement[]>} */
const boxes = new Map();
/** What was typed in the boxes that hold a mistake, kept when the form is drawn again.
 * @type {Map<object, Map<number, string>>} */
const mistakes = new Map();
/** @type {{changed: (rules: string) => void, spoiled: () => void}} */
let listeners;

/**
 * @param {HTMLInputElement} input
 * @param {string} message Empty if all is well
 */
function complain(input, message) {
  input.ariaInvalid = String(message !== "");
  const line = input.closest(".row");
  line?.querySelector(".mistake")?.remove();
  if (message) line?.append(make("p", { className: "mistake", role: "alert" }, message.replaceAll("`", "")));
}

const writtenRules = () => written.map(({ text }) => text).join("\n");

const onlyShrinks = () => model.moves.flat().every(({ verb }) => verb === "take" || verb === "divide");

function write() {
  note.hidden = true;
  for (const [part, inputs] of boxes) inputs.forEach((input, i) => mistakes.get(part)?.has(i) || complain(input, ""));
  if ([...boxes.keys()].some((part) => mistakes.get(part)?.size)) return listeners.spoiled();
  written = linesOf(model).map((line) => ({ ...line, text: spelt(line.text), joint: spelt(line.joint ?? "") }));
  undo.hidden = !typedRules;
  listeners.changed(writtenRules());
}

/**
 * @param {object} part Of the model
 * @param {Partial<HTMLInputElement>} properties
 * @param {(typed: string) => unknown} store Gives nothing if the text cannot be used
 * @param {string} advice
 */
function box(part, properties, store, advice) {
  const inputs = boxes.get(part) ?? [];
  const index = inputs.length;
  const wrong = mistakes.get(part) ?? new Map();
  const input = textBox({ ...properties, value: wrong.get(index) ?? properties.value });
  boxes.set(part, [...inputs, input]);
  mistakes.set(part, wrong);
  input.oninput = () => {
    if (store(input.value)) wrong.delete(index);
    else wrong.set(index, input.value);
    complain(input, wrong.has(index) ? advice : "");
    write();
  };
  if (wrong.has(index)) queueMicrotask(() => complain(input, advice));
  return input;
}

/**
 * Makes a change that alters which fields there are. The focus goes back to where it was.
 * @param {() => unknown} change
 */
function reshape(change) {
  const controls = () => [...place.querySelectorAll("input, select, button")];
  const focused = controls().findIndex((control) => control === document.activeElement);
  change();
  draw();
  const control = controls()[focused];
  if (control instanceof HTMLElement) control.focus();
  write();
}

/**
 * @param {string} ariaLabel
 * @param {[string, string][]} options Each value with its text
 * @param {string} value
 * @param {(value: string) => unknown} change
 */
function menu(ariaLabel, options, value, change) {
  const select = choice(
    options.map(([each]) => each),
    options.map(([, text]) => text),
    value,
  );
  return Object.assign(select, { ariaLabel, onchange: () => reshape(() => change(select.value)) });
}

/**
 * @param {string} text
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} change
 */
function tick(text, checked, change) {
  const input = make("input", { type: "checkbox", checked, onchange: () => reshape(() => change(input.checked)) });
  return make("label", { className: "check" }, input, " " + text);
}

/** Brings each move back to what the piles allow, and an exact target to the side that the moves come from. */
function fitMoves() {
  for (const move of model.moves.flat()) {
    if (model.piles.length === 1 && move.verb === "across") move.verb = "take";
    if (!placesFor(move).some(([where]) => where === move.where)) move.where = "any";
  }
  if (model.target.relation.endsWith(" to")) model.target.relation = onlyShrinks() ? "down to" : "up to";
}

/**
 * @param {Move} move
 * @returns {[string, string][]}
 */
function placesFor({ verb }) {
  if (model.piles.length === 1 || verb === "across") return [];
  /** @type {(any: string, all: string, named: (name: string) => string) => [string, string][]} */
  const places = (any, all, named) =>
    ["any", ...(all ? ["all"] : []), ...model.piles].map((where) => [
      where,
      where === "any" ? any : where === "all" ? all : named(where),
    ]);
  if (verb === "take")
    return places(tr("from either pile"), tr("from both piles"), (name) => tr("from pile {name}", { name }));
  if (verb === "add")
    return places(tr("to either pile"), tr("to both piles"), (name) => tr("to pile {name}", { name }));
  return places(tr("either pile"), "", (name) => tr("pile {name}", { name }));
}

function pileFields() {
  const things = [
    tr("with stones"),
    tr("with coins"),
    tr("with matches"),
    tr("with counters"),
    tr("with sweets"),
    tr("with sticks"),
  ];
  const setPiles = (/** @type {string} */ count) => {
    model.piles = count === "1" ? ["n"] : ["m", "n"];
    model.kept = model.kept.filter((statement) => !statement.startsWith("at ")); // that start was for the other piles
    fitMoves();
  };
  return row(
    menu(
      tr("Number of piles"),
      [
        ["1", tr("One pile")],
        ["2", tr("Two piles")],
      ],
      String(model.piles.length),
      setPiles,
    ),
    menu(
      tr("What is in the piles"),
      THINGS.map((each, i) => [each, things[i] ?? each]),
      model.things,
      (value) => (model.things = value),
    ),
  );
}

/**
 * @param {Move} move
 * @param {Move[]} own
 * @param {number} seat
 */
function moveFields(move, own, seat) {
  /** @type {[string, string][]} */
  const verbs = [
    ["take", tr("take")],
    ["add", tr("add")],
    ["multiply", tr("multiply by")],
    ["divide", tr("divide by")],
  ];
  if (model.piles.length > 1) verbs.push(["across", tr("move across")]);
  const setVerb = (/** @type {string} */ verb) => {
    move.verb = /** @type {Move["verb"]} */ (verb);
    if (move.amounts === "1" && (verb === "multiply" || verb === "divide")) move.amounts = "2";
    fitMoves();
  };
  const ariaLabel =
    model.moves.length > 1 ? tr("Amounts that player {seat} may use", { seat: seat + 1 }) : tr("Amounts");
  const store = (/** @type {string} */ typed) => amountsIn(typed) && (move.amounts = amountsIn(typed) ?? "");
  const places = placesFor(move);
  const remove = button("×", () => reshape(() => own.splice(own.indexOf(move), 1)));
  return row(
    menu(tr("Kind of move"), verbs, move.verb, setVerb),
    box(
      move,
      { value: move.amounts, ariaLabel, className: "amounts" },
      store,
      tr("Write one or more numbers, like 1, 4 or 1..3."),
    ),
    ...(places.length ? [menu(tr("Which pile"), places, move.where, (where) => (move.where = where))] : []),
    Object.assign(remove, { ariaLabel: tr("Remove this move"), hidden: own.length === 1 }),
  );
}

/** @param {number} seat */
function nameField(seat) {
  const { names } = model;
  const store = (/** @type {string} */ typed) => {
    const name = typed.trim() ? nameIn(typed) : letter(seat);
    return name && (names[seat] = name);
  };
  const properties = {
    value: names[seat]?.replaceAll("_", " "),
    className: "name",
    ariaLabel: tr("Name of player {seat}", { seat: seat + 1 }),
  };
  return box(
    names,
    properties,
    store,
    tr("A name starts with a letter, and has only letters, digits, spaces and hyphens."),
  );
}

/**
 * @param {Move[]} own
 * @param {number} seat
 */
function movesFields(own, seat) {
  const names = model.moves.length > 1 ? [nameField(seat)] : model.names.map((_, each) => nameField(each));
  const add = button(tr("Add a move"), () => reshape(() => own.push({ verb: "take", amounts: "1", where: "any" })));
  return make(
    "div",
    { className: "player" },
    row(...names, model.moves.length > 1 ? tr("can:") : tr("can each:")),
    ...own.map((move) => moveFields(move, own, seat)),
    row(Object.assign(add, { className: "quiet" })),
  );
}

function playerFields() {
  const { names, moves } = model;
  const copy = () => (moves.at(-1) ?? []).map((move) => ({ ...move }));
  const setAlike = (/** @type {boolean} */ alike) => (model.moves = alike ? moves.slice(0, 1) : names.map(copy));
  const add = () => {
    if (moves.length > 1) moves.push(copy());
    names.push(
      Array.from({ length: MOST_PLAYERS }, (_, seat) => letter(seat)).find(
        (name, seat) => seat >= names.length && !names.includes(name),
      ) ?? "Z",
    );
  };
  const remove = () => {
    mistakes.get(names)?.delete(names.length - 1);
    names.pop();
    moves.splice(names.length);
  };
  return [
    tick(tr("Everyone has the same moves"), moves.length === 1, setAlike),
    ...moves.map(movesFields),
    row(
      Object.assign(
        button(tr("Add a player"), () => reshape(add)),
        { disabled: names.length >= MOST_PLAYERS },
      ),
      Object.assign(
        button(tr("Remove one"), () => reshape(remove)),
        { disabled: names.length <= 2 },
      ),
    ),
  ];
}

function endFields() {
  const { target, piles } = model;
  /** @type {[string, string][]} */
  const relations = [
    ["", tr("nobody can move")],
    [">=", tr("there are at least")],
    ["up to", tr("there are exactly (and never more)")],
    ["down to", tr("there are exactly (and never fewer)")],
    ["=", tr("there are exactly")],
    ["<=", tr("there are at most")],
    ["never above", tr("nobody can move without going above")],
  ];
  const usual = ["", ">=", "<=", onlyShrinks() ? "down to" : "up to", target.relation];
  /** @type {[string, string][]} */
  const measures = [
    ["sum", tr("in the two piles together")],
    ["max", tr("in the larger pile")],
    ["min", tr("in the smaller pile")],
  ];
  const store = (/** @type {string} */ typed) => wholeNumberIn(typed) && (target.size = wholeNumberIn(typed) ?? "");
  const onlyGrows = model.moves.flat().every(({ verb }) => verb === "add" || verb === "multiply");
  const size = () =>
    box(
      target,
      { value: target.size, className: "short", inputMode: "numeric", ariaLabel: tr("Target") },
      store,
      tr("Write a whole number."),
    );
  return [
    row(
      labelled(
        tr("The game ends when"),
        menu(
          "",
          relations.filter(([each]) => usual.includes(each)),
          target.relation,
          (value) => (target.relation = value),
        ),
      ),
      ...(target.relation ? [size()] : []),
      ...(target.relation && piles.length > 1
        ? [menu(tr("Where the target is counted"), measures, target.of, (of) => (target.of = of))]
        : []),
    ),
    ...(onlyGrows && !target.relation
      ? [soft(tr("These moves never run out. Choose a target, or the game will not end."))]
      : []),
    tick(tr("Whoever moves last loses"), model.lastLoses, (checked) => (model.lastLoses = checked)),
  ];
}

function draw() {
  boxes.clear();
  place.replaceChildren(pileFields(), ...playerFields(), ...endFields());
}

/**
 * Shows rules that came from elsewhere.
 * @param {string} rules
 * @param {import("./form-rules.js").Model | null} read Null if they do not fit the form, or cannot be read
 * @param {boolean} areOwn The user typed them, and so may want them back
 */
export function showInForm(rules, read, areOwn) {
  if (written.length > 0 && rules === writtenRules()) return;
  written = [];
  typedRules = areOwn || !read ? rules : "";
  undo.hidden = true;
  note.hidden = read !== null;
  model = read ?? model;
  mistakes.clear();
  draw();
}

/**
 * A fault in rules that the form wrote is also shown at the field that it came from.
 * @param {import("../engine/engine.js").Fault} fault
 */
export function showFaultInForm({ place: at, message, hint }) {
  const line = at?.source === RULES_SOURCE ? written[at.line - 1] : undefined;
  if (!at || !line) return;
  const index = line.joint
    ? [...line.text]
        .slice(0, at.column - 1)
        .join("")
        .split(line.joint).length - 1
    : 0;
  const input = line.parts.flatMap((part) => boxes.get(part) ?? [])[index];
  if (input) complain(input, `${message} ${hint}`);
}

/**
 * @param {(rules: string) => void} changed
 * @param {() => void} spoiled Called while a field holds a mistake, so that there are no rules
 * @param {(rules: string) => void} restored
 */
export function startForm(changed, spoiled, restored) {
  listeners = { changed, spoiled };
  undo.querySelector("button")?.addEventListener("click", () => restored(typedRules));
  draw();
}
