// What the form holds, as rules; and rules, as what the form holds. It knows nothing of the page.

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
});

/**
 * "1 or 4", "от 1 до 3", "1 2 3" and the like, in the rule language. Nothing if it cannot be amounts.
 * @param {string} typed
 */
export function amountsIn(typed) {
  const text = typed
    .trim()
    .toLowerCase()
    .replace(/^(any( number| amount)?|любое( число)?|сколько угодно|qualsiasi( numero)?)$/, "1..")
    .replaceAll(/(?:(?:from|от|da) +)?(\w+) +(?:to|до|a) +(\w+)/g, "$1..$2")
    .replaceAll(/(\d) *… *(?=\d)/g, "$1..")
    .replaceAll(/,? +(?:or|and|или|и|либо|o|e|oppure) +| *[;,] */g, ", ")
    .replaceAll(/(\d) +(?=\d)/g, "$1, ")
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
  if (!relation) return lastLoses ? ["misere"] : [];
  const measure = piles.length === 1 ? piles[0] : of === "sum" ? piles.join(" + ") : `${of}(${piles.join(", ")})`;
  const end = `${lastLoses ? "lose" : "win"} if ${measure}`;
  return relation === "exactly"
    ? [`require ${measure} <= ${size}`, `${end} = ${size}`]
    : [`${end} ${relation} ${size}`];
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
  ];
}

/**
 * The moves that this line could be written from: one, or one for each player.
 * @param {string} line
 * @param {string[]} piles
 * @returns {Move[] | undefined}
 */
function movesIn(line, piles) {
  const amounts =
    / in (.+)$/.exec(line)?.[1] ??
    /= (\d+)/.exec(line)?.[1] ??
    /^\w+ (.+?)(?: (?:from|to) \S+)?$/.exec(line)?.[1] ??
    "";
  const sets = amounts.split(/ *vs */);
  if (!sets.every((set) => new RegExp(`^${AMOUNTS}$`, "u").test(set))) return undefined;
  for (const verb of /** @type {Verb[]} */ (["take", "add", "multiply", "divide", "across"])) {
    const where = ["any", "all", ...piles].find((each) => statement({ verb, amounts, where: each }, piles) === line);
    if (where) return sets.map((set) => ({ verb, amounts: set, where }));
  }
  return undefined;
}

/**
 * Reads the end conditions into the model, and says whether they fit it.
 * @param {string[]} lines
 * @param {Model} model
 */
function readEnd(lines, model) {
  model.lastLoses = lines.some((line) => line === "misere" || line.startsWith("lose"));
  const size = /\d+$/.exec(lines.at(-1) ?? "")?.[0] ?? model.target.size;
  const targets = ["", ">=", "<=", "exactly"].flatMap((relation) =>
    ["sum", "max", "min"].map((of) => ({ relation, size, of })),
  );
  const target = targets.find((each) => String(targetLines({ ...model, target: each })) === String(lines));
  model.target = target ?? model.target;
  return target !== undefined;
}

/**
 * Reads the moves into the model, and says whether they fit it.
 * @param {string[]} lines
 * @param {Model} model
 * @param {boolean} hasNames
 */
function readMoves(lines, model, hasNames) {
  const parsed = lines.map((line) => {
    const [, label, rest = line] = /^(\S+): (.*)$/.exec(line) ?? [];
    return { label, moves: movesIn(/^\d/.test(rest) ? `take ${rest}` : rest, model.piles) };
  });
  const sets = Math.max(...parsed.map(({ moves }) => moves?.length ?? Infinity));
  if (lines.length === 0 || sets > MOST_PLAYERS) return false;
  if (!hasNames && sets > 2) model.names = Array.from({ length: sets }, (_, seat) => letter(seat));
  const fits = parsed.every(({ label, moves = [] }) =>
    label ? model.names.includes(label) && moves.length === 1 : [1, model.names.length].includes(moves.length),
  );
  const areAlike = sets === 1 && parsed.every(({ label }) => !label);
  model.moves = model.names
    .slice(0, areAlike ? 1 : undefined)
    .map((name, seat) =>
      parsed.flatMap(({ label = name, moves = [] }) =>
        (label === name ? moves.slice(Math.min(seat, moves.length - 1)).slice(0, 1) : []).map((move) => ({ ...move })),
      ),
    );
  return fits && model.moves.every((own) => own.length > 0);
}

/**
 * Nothing unless the form can hold these rules.
 * @param {string} rules
 */
export function modelOf(rules) {
  const model = blankModel();
  const lines = rules
    .replaceAll(/#.*/g, "")
    .split(/[\n;]/)
    .map((line) => line.trim().replaceAll(/ +/g, " "))
    .filter(Boolean);
  /** Takes out the first such line. @param {RegExp} pattern */
  const declared = (pattern) => {
    const index = lines.findIndex((line) => pattern.test(line));
    return index < 0 ? undefined : pattern.exec(lines.splice(index, 1)[0] ?? "")?.[1]?.split(/, */);
  };
  model.piles = declared(/^piles? (\p{L}(?:, *\p{L})?)$/u) ?? model.piles;
  model.things = declared(new RegExp(`^things (${THINGS.join("|")})$`))?.[0] ?? model.things;
  const names = declared(new RegExp(`^players (${NAME}(?:, *${NAME}){1,${MOST_PLAYERS - 1}})$`, "u"));
  model.names = names ?? model.names;
  const isEnd = (/** @type {string} */ line) => /^(misere|win|lose|require)\b/.test(line);
  const moves = lines.filter((line) => !isEnd(line));
  return readEnd(lines.filter(isEnd), model) && readMoves(moves, model, names !== undefined) ? model : undefined;
}
