// What the form holds, as rules. The engine gives the way back, in src/api/form.cpp.

/** @typedef {"take" | "add" | "multiply" | "divide" | "across"} Verb */
/** @typedef {{verb: Verb, amounts: string, where: string}} Move `where` is any, all or a pile's name */
/**
 * @typedef {object} Model
 * @property {string[]} piles One name or two
 * @property {string} things
 * @property {string[]} names
 * @property {Move[][]} moves One list for all the players, or one for each
 * @property {{relation: string, size: string, of: string}} target No relation means no target; `of` is sum, max or min
 * @property {boolean} lastLoses
 * @property {string[]} kept Statements that the form has no field for, and that no field changes
 */
/** @typedef {{text: string, parts: object[], joint?: string}} Line With the parts of the model that it was written from */

export const MOST_PLAYERS = 8;
export const THINGS = ["stones", "coins", "matches", "counters", "sweets", "sticks"];
/** Sums, single letters, and the sets that have a name. */
const AMOUNTS = String.raw`(?:[\d ,.+\-*/^()]|squares|primes|fibonacci|powers|divisors|digits|\p{L}(?!\p{L}))+?`;
const NAME = String.raw`\p{L}[\p{L}\p{M}\d_'-]*`;

/** @param {number} seat */
export const letter = (seat) => String.fromCharCode(65 + seat);

/** @returns {Model} */
export const blankModel = () => ({
  piles: ["n"],
  things: "stones",
  names: ["A", "B"],
  moves: [[{ verb: "take", amounts: "1, 2", where: "any" }]],
  target: { relation: "", size: "100", of: "sum" },
  lastLoses: false,
  kept: [],
});

/**
 * "1 or 4", "от 1 до 3", "1 2 3" and the like, in the rule language. What may be thousands is left to the engine.
 * Nothing if it cannot be amounts.
 * @param {string} typed
 */
export function amountsIn(typed) {
  const text = typed
    .trim()
    .toLowerCase()
    .replace(/^(any( number| amount)?|любое( число)?|сколько угодно|qualsiasi( numero)?)$/, "1..")
    .replaceAll(/(?:(?:from|от|da) +)?(\w+) +(?:to|до|a) +(\w+)/g, "$1..$2")
    .replaceAll(/(\d) *… *(?=\d)/g, "$1..")
    .replaceAll(/,? +(?:or|and|или|и|либо|o|e|oppure) +| *; *| *,(?!\d{3}\b) */g, ", ")
    .replaceAll(/(\d) +(?!\d{3}\b)(?=\d)/g, "$1, ")
    .replaceAll(/(^|, *)(\d+) *[-–—] *(\d+)(?= *,|$)/g, (all, before, a, b) =>
      Number(a) < Number(b) ? `${before}${a}..${b}` : all,
    )
    .replace(/[, ]+$/, "");
  return new RegExp(`^${AMOUNTS}$`, "u").test(text) ? text : undefined;
}

/**
 * Its digits may be in groups of three. Nothing if it is not a whole number.
 * @param {string} typed
 */
export function wholeNumberIn(typed) {
  const isWhole = /^(\d+|[1-9]\d{0,2}([,.'\s])\d{3}(\2\d{3})*)$/.test(typed.trim());
  return isWhole ? String(BigInt(typed.replaceAll(/\D/g, ""))) : undefined;
}

/**
 * Nothing if it cannot be a name.
 * @param {string} typed
 */
export function nameIn(typed) {
  const name = typed
    .trim()
    .replaceAll("’", "'")
    .replace(/['-]+$/, "")
    .replaceAll(/\s+|['-]+(?!\p{L})/gu, "_");
  return new RegExp(`^${NAME}$`, "u").test(name) ? name : undefined;
}

/**
 * @param {Move} move
 * @param {string[]} piles
 */
function statement({ verb, amounts, where }, piles) {
  if (verb === "take" || verb === "add")
    return `${verb} ${amounts}${piles.length > 1 ? ` ${verb === "take" ? "from" : "to"} ${where}` : ""}`;
  const [amount, choices] = /^\d+$/.test(amounts) ? [amounts, ""] : ["t", ` for t in ${amounts}`];
  if (verb === "across") return `move any -= ${amount}, other += ${amount}${choices}`;
  const pile = piles.length > 1 ? where : piles[0];
  return `move ${pile} ${verb === "multiply" ? "*=" : "//="} ${amount}${choices}`;
}

/** @param {Model} model */
function targetLines({ piles, target, lastLoses }) {
  const { relation, size, of } = target;
  const misere = lastLoses ? ["misere"] : [];
  if (!relation) return misere;
  const measure = piles.length === 1 ? piles[0] : of === "sum" ? piles.join(" + ") : `${of}(${piles.join(", ")})`;
  const end = `${lastLoses ? "lose" : "win"} if ${measure}`;
  const limit = `require ${measure} ${relation === "down to" ? ">=" : "<="} ${size}`;
  if (relation === "never above") return [limit, ...misere];
  return relation.endsWith(" to") ? [limit, `${end} = ${size}`] : [`${end} ${relation} ${size}`];
}

/**
 * @param {Model} model
 * @returns {Line[]}
 */
function moveLines({ moves, names, piles }) {
  const all = moves.flat();
  const [first] = all;
  const isOneTakeEach = moves.every(([move, more]) => move?.verb === "take" && move.where === first?.where && !more);
  if (first && isOneTakeEach) {
    const amounts = all.map((move) => move.amounts).join(" vs ");
    return [{ text: statement({ ...first, amounts }, piles), parts: all, joint: " vs " }];
  }
  return moves.flatMap((own, seat) =>
    own.map((move) => ({ text: (moves.length > 1 ? `${names[seat]}: ` : "") + statement(move, piles), parts: [move] })),
  );
}

/**
 * @param {Model} model
 * @returns {Line[]}
 */
export function linesOf(model) {
  const { piles, things, names, target } = model;
  const moves = moveLines(model);
  const isCounted = names.length === 2 || moves[0]?.text.includes(" vs ");
  const isNamed = !isCounted || names.some((name, seat) => name !== letter(seat));
  return [
    ...(String(piles) === "n" ? [] : [{ text: `piles ${piles.join(", ")}`, parts: [] }]),
    ...(things === "stones" ? [] : [{ text: `things ${things}`, parts: [] }]),
    ...(isNamed ? [{ text: `players ${names.join(", ")}`, parts: [names], joint: ", " }] : []),
    ...moves,
    ...targetLines(model).map((text) => ({ text, parts: [target] })),
    ...model.kept.map((text) => ({ text, parts: [] })),
  ];
}
