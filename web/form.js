// A form that writes the rules of a one-pile game, for those who would rather not.
import { byId, make } from "./dom.js";
import { tr } from "./messages.js";

const MOST_PLAYERS = 8;
const list = byId("players", HTMLElement);
const misere = byId("misere", HTMLInputElement);
const add = byId("add-player", HTMLButtonElement);
const remove = byId("remove-player", HTMLButtonElement);
const note = byId("form-note", HTMLElement);

/** @type {{name: HTMLInputElement, takes: HTMLInputElement}[]} */
let players = [];

/** @param {number} seat */
const letter = (seat) => String.fromCharCode(65 + seat);

/**
 * @param {string[]} amounts
 * @param {string[]} names
 */
function build(amounts, names) {
  players = amounts.map((value, seat) => ({
    name: make("input", {
      value: names[seat] ?? letter(seat),
      ariaLabel: tr("Name of player {seat}", { seat: seat + 1 }),
    }),
    takes: make("input", {
      value,
      ariaLabel: tr("Amounts that player {seat} may take", { seat: seat + 1 }),
      placeholder: "1, 2",
    }),
  }));
  list.replaceChildren(
    ...players.map(({ name, takes }) => make("div", { className: "player" }, name, tr("takes"), takes)),
  );
  add.disabled = players.length >= MOST_PLAYERS;
  remove.disabled = players.length <= 2;
}

const names = () => players.map(({ name }, seat) => name.value.trim().replaceAll(/\s+/g, "_") || letter(seat));
const amounts = () => players.map(({ takes }) => takes.value.trim());

function written() {
  const named = names().some((name, seat) => name !== letter(seat));
  return [named && `players ${names().join(", ")}`, `take ${amounts().join(" vs ")}`, misere.checked && "misere"]
    .filter(Boolean)
    .join("\n");
}

/**
 * Shows these rules in the form, and says whether they fit it.
 * @param {string} rules
 */
export function showInForm(rules) {
  const bare = rules.replaceAll(/ *#.*/g, "").trim();
  const parts = /^(?:players ([\p{L}_, ]+)\n)?(?:take )?((?:[\d,. ]|vs)+)(\nmisere)?$/u.exec(bare);
  const sets = parts?.[2]?.split("vs").map((set) => set.trim()) ?? [];
  const given = parts?.[1]?.split(/, */) ?? [];
  const seats = Math.max(sets.length, given.length, 2);
  const fits = parts !== null && seats <= MOST_PLAYERS;
  note.hidden = fits;
  if (fits) {
    build(
      Array.from({ length: seats }, (_, seat) => sets[seat] ?? sets[0] ?? ""),
      given,
    );
    misere.checked = Boolean(parts[3]);
  }
  return fits;
}

/** @param {(rules: string) => void} changed */
export function startForm(changed) {
  const write = () => {
    note.hidden = true;
    changed(written());
  };
  build(["1, 2", "1, 2"], []);
  list.oninput = misere.oninput = write;
  add.onclick = () => {
    build([...amounts(), "1, 2"], names());
    write();
  };
  remove.onclick = () => {
    build(amounts().slice(0, -1), names());
    write();
  };
}
