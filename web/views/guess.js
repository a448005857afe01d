// The user's own guess, proved or refuted.
import { button, choice, faultBox, form, make, markup, reveal, row, soft, textBox } from "../frame/dom.js";
import { ask, Refusal } from "../engine/engine.js";
import { field, remember } from "../frame/link.js";
import { around, listed, tr } from "../frame/messages.js";
import { fill, limitsNote } from "../frame/work.js";

/**
 * Each can be typed as it stands, in the page's language.
 * @param {import("../engine/engine.js").Reading} reading
 */
function phrasesFor({ piles }) {
  const [first = "", second] = piles;
  const even = tr("{number} is even", { number: first });
  return [
    even,
    tr("{number} is a multiple of {modulus}", { number: first, modulus: 3 }),
    tr("{number} leaves remainder 2 when divided by 5", { number: first }),
    ...(second ? [`${first} = ${second}`] : []),
    ...(piles.length === 2 ? [tr("both piles are odd")] : []),
    tr("{first} and {last}", { first: even, last: `${first} >= 10` }),
    tr("{first} or {last}", { first: `${first} = 1`, last: `${first} = 4` }),
  ];
}

/**
 * @param {import("../engine/engine.js").Request} request
 * @param {AbortSignal} signal
 */
async function verdictOn(request, signal) {
  try {
    const proof = await ask("prove", { ...request, format: "html" }, signal);
    return [markup(proof.output), ...limitsNote(proof)];
  } catch (error) {
    // What the engine says of a formula's grammar does not help someone who wrote in words.
    const isInWords =
      error instanceof Refusal && error.fault.place?.source === "--claim" && !/[=<>(≡]/.test(String(request.claim));
    if (!isInWords) throw error;
    return [
      faultBox({ message: tr("I do not understand this guess."), hint: tr("Build it from phrases like those above.") }),
    ];
  }
}

/**
 * @param {HTMLElement} panel
 * @param {import("../frame/game.js").Game} game
 */
export function showGuess(panel, { request, reading, signal }) {
  const guess = textBox({ id: "guess", className: "wide", required: true, value: field("guess") });
  const mover = choice(reading.players, reading.players, field("starter"));
  const every = make("input", { type: "checkbox", checked: field("every") !== "" });
  const skip = make("input", { type: "checkbox", checked: field("ended") === "" });
  const verdict = make("div", { ariaLive: "polite" });
  const free = reading.parameters.filter((each) => !each.counts_players).map(({ name }) => name);

  const check = () =>
    fill(verdict, signal, async (own) => {
      if (!field("guess")) return [];
      const set = request.set.filter((setting) => !every.checked || !free.includes(setting.split("=")[0] ?? ""));
      return verdictOn({ ...request, set, claim: field("guess"), mover: mover.value, skip_ended: skip.checked }, own);
    });
  const submit = async () => {
    remember({ guess: guess.value.trim(), starter: reading.alike ? "" : mover.value, every: every.checked ? "1" : "" });
    remember({ ended: skip.checked ? "" : "1" });
    await check();
    reveal(verdict);
  };
  mover.onchange = skip.onchange = every.onchange = submit;
  const phrases = phrasesFor(reading).map((phrase) =>
    button(phrase, () => {
      guess.value = phrase;
      guess.focus();
    }),
  );
  panel.append(
    row(
      make("label", { hidden: reading.alike }, ...around(tr("With {player} starting:"), mover)),
      make("label", { hidden: free.length === 0 }, every, " " + tr("For every {names}", { names: listed(free) })),
      make(
        "label",
        { hidden: !reading.has_ends },
        skip,
        " " + tr("Leave out the starts at which the game is already over"),
      ),
    ),
    make("label", { htmlFor: guess.id, className: "label" }, tr("The starter loses exactly when…")),
    form(submit, guess, make("button", { className: "primary" }, tr("Check my guess"))),
    make("div", { className: "row phrases" }, soft(tr("For example:")), ...phrases),
    soft(
      tr("Or make a whole claim, such as: {claim}", {
        claim: `${reading.piles[0]} >= 12 implies loses(${reading.players[0]})`,
      }),
    ),
    verdict,
  );
  check();
}
