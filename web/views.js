// The views that only ask and show: the proof, pictures, the whole family, and a guess.
import { button, choice, download, fill, form, make, markup, row } from "./dom.js";
import { ask } from "./engine.js";
import { around, tr } from "./messages.js";

/** @typedef {import("./main.js").Game} Game */

/**
 * @param {HTMLElement} panel
 * @param {Game} game
 */
export function showProof(panel, { request, solution, signal }) {
  /**
   * @param {import("./engine.js").Solution} answer
   * @returns {HTMLElement[]}
   */
  const proofOf = ({ output, status, summarised }, hidden = ["rules", "answer", "table"]) => {
    const rest = markup(output, (section) => !hidden.includes(section));
    if (status !== "proved") return [rest, make("p", {}, tr("No proof for every size was found for this game."))];
    return summarised ? [rest, row(button(tr("Write out every case"), showInFull))] : [rest];
  };
  const showInFull = () =>
    fill(panel, signal, async (own) =>
      proofOf(await ask("solve", { ...request, full: true, format: "html" }, own), ["rules", "answer"]),
    );
  fill(panel, signal, async () => proofOf(await solution));
}

/**
 * @param {import("./engine.js").Request} request
 * @param {AbortSignal} outer
 * @param {HTMLElement} [place]
 */
function picture(request, outer, place = make("div")) {
  const notice = make("span");
  const save = (/** @type {string} */ format) =>
    button(tr("Download as {format}", { format: format.toUpperCase() }), () =>
      fill(notice, outer, async (signal) => {
        download(`picture.${format}`, (await ask("plot", { ...request, format }, signal)).output);
        return [];
      }),
    );
  fill(place, outer, async (signal) => {
    const image = markup((await ask("plot", { ...request, format: "svg" }, signal)).output);
    return [Object.assign(image, { className: "picture" }), row(save("png"), save("svg"), notice)];
  });
  return place;
}

/**
 * @param {HTMLElement} panel
 * @param {Game} game
 */
export function showPicture(panel, { request, reading, signal }) {
  const what = choice(reading.has_grundy ? ["outcome", "grundy"] : ["outcome"], [tr("Who wins"), tr("Grundy values")]);
  const last = make("input", {
    type: "number",
    min: "1",
    max: reading.piles.length > 1 ? "2000" : "1000000",
    className: "short",
  });
  const place = make("div");
  const draw = () => {
    const over = last.value ? reading.piles.slice(0, 2).map((pile) => `${pile}=0..${last.value}`) : [];
    picture({ ...request, over, show: what.value }, signal, place);
  };
  what.onchange = draw;
  const fields = [
    make("label", { hidden: !reading.has_grundy }, tr("Show") + " ", what),
    make("label", {}, tr("Sizes up to") + " ", last),
  ];
  panel.replaceChildren(form(draw, ...fields, make("button", {}, tr("Draw"))), place);
  draw();
}

/**
 * The first parameter varies, and any others keep their sliders' values.
 * @param {HTMLElement} panel
 * @param {Game} game
 */
export function showFamily(panel, { request, reading, signal }) {
  const [parameter] = reading.parameters;
  if (!parameter) return;
  const family = { rules: request.rules, set: request.set.slice(1) };
  const law = make("div");
  const theorem = make("div");
  panel.replaceChildren(theorem);
  if (reading.piles.length === 1) {
    const over = [`${parameter.name}=${parameter.least}..${parameter.most}`];
    fill(law, signal, async (own) => [
      markup((await ask("sweep", { ...family, over, format: "html" }, own)).output, (section) =>
        ["law", "not-finished"].includes(section),
      ),
    ]);
    panel.prepend(law, picture(family, signal), picture({ ...family, over, show: "preperiod" }, signal));
  }
  const prove = () =>
    fill(theorem, signal, async (own) => [markup((await ask("prove", { ...family, format: "html" }, own)).output)]);
  theorem.append(row(button(tr("Prove it for every {name}", { name: parameter.name }), prove)));
  if (law.parentNode) law.after(theorem);
}

const guess = make("input", {
  className: "wide",
  required: true,
  spellcheck: false,
  autocapitalize: "off",
  id: "guess",
});

/**
 * @param {HTMLElement} panel
 * @param {Game} game
 */
export function showGuess(panel, { request, reading, signal }) {
  const [pile, other] = reading.piles;
  const mover = choice(reading.players);
  const verdict = make("div", { ariaLive: "polite" });
  const whole = make("input", { type: "checkbox" });
  guess.placeholder = other ? `even(${pile}) and ${pile} = ${other}` : `${pile} mod 3 = 0 or ${pile} >= 10`;
  const check = () =>
    fill(verdict, signal, async (own) => {
      const set = whole.checked ? [] : request.set;
      return [
        markup(
          (await ask("prove", { ...request, set, claim: guess.value, mover: mover.value, format: "html" }, own)).output,
        ),
      ];
    });
  const names = reading.parameters
    .map(({ name }) => name)
    .reduce((first, last) => (first ? tr("{first} and {last}", { first, last }) : last), "");
  panel.replaceChildren(
    row(
      make("label", { hidden: reading.alike }, ...around(tr("With {player} starting:"), mover)),
      make("label", { hidden: !names }, whole, " " + tr("For every {names}", { names })),
    ),
    make("label", { htmlFor: "guess", className: "label" }, tr("The starter loses exactly when…")),
    form(check, guess, make("button", { className: "primary" }, tr("Check my guess"))),
    make(
      "p",
      { className: "soft" },
      tr("Or make a whole claim, such as: {claim}", { claim: `${pile} >= 12 implies loses(${reading.players[0]})` }),
    ),
    verdict,
  );
}
