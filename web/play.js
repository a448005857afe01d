// A game against the solver, with stones to look at.
import { button, choice, faultBox, form, make, row } from "./dom.js";
import { ask, Refusal } from "./engine.js";
import { tr } from "./messages.js";

/** @typedef {import("./engine.js").Match} Match */

const MOST_STONES = 100;
const MOST_BUTTONS = 16;

/**
 * Clicking a stone takes it and those after it, if that alone is a move.
 * @param {Match} match
 * @param {string[]} names
 * @param {(move: string) => void} play
 */
function pilesOf({ piles, heaps, options }, names, play) {
  return piles.map((size, pile) => {
    const stones = Array.from({ length: Number(size) <= MOST_STONES ? Number(size) : 0 }, (_, left) => {
      const after = piles.map((other, i) => (i === pile ? left : Number(other)));
      const wanted = String(heaps ? after.filter(Boolean).sort((a, b) => a - b) : after);
      const option = options.find((each) => String(each.piles) === wanted);
      return make(
        "span",
        option
          ? { className: "stone takeable", title: option.words, onclick: () => play(option.move) }
          : { className: "stone" },
      );
    });
    const label = make("strong", {}, heaps ? size : `${names[pile]} = ${size}`);
    return make(
      "div",
      { className: "pile" },
      label,
      make("div", { className: "stones", ariaHidden: "true" }, ...stones),
    );
  });
}

/**
 * @param {HTMLElement} panel
 * @param {import("./main.js").Game} game
 */
export function showPlay(panel, { request, reading, signal }) {
  const start = make("input", { className: "short" });
  const side = choice(reading.players);
  const piles = make("div", { className: "piles" });
  const news = make("div", { ariaLive: "polite", tabIndex: -1 });
  const remark = make("div", { ariaLive: "polite" });
  const controls = make("div");
  const log = make("ol", { className: "log", reversed: true, ariaLabel: tr("The moves so far") });
  let busy = false;

  /**
   * @param {{at?: string, as: string}} setting
   * @param {string[]} moves
   */
  async function send(setting, moves) {
    if (busy) return;
    busy = true;
    controls.ariaBusy = "true";
    try {
      const match = await ask("play", { ...request, ...setting, moves }, signal);
      show(match, { ...setting, at: match.at });
    } catch (error) {
      if (error instanceof Refusal) remark.replaceChildren(faultBox(error.fault));
      else if (!signal.aborted) throw error;
    }
    busy = false;
    controls.ariaBusy = "false";
  }

  /**
   * @param {Match} match
   * @param {{at: string, as: string}} setting
   */
  function show(match, setting) {
    const play = (/** @type {string} */ move) => send(setting, [...match.moves, move]);
    const hadFocus = controls.contains(document.activeElement);
    const typed = make("input", { className: "short", required: true, autocomplete: "off" });
    const undo = Object.assign(
      button(tr("Undo"), () => send(setting, match.moves.slice(0, match.undo))),
      { disabled: match.undo === undefined },
    );
    const hint = button(tr("Hint"), () => remark.replaceChildren(make("p", {}, match.hint ?? "")));
    const moves = match.options.slice(0, MOST_BUTTONS).map(({ words, move }) =>
      Object.assign(
        button(words, () => play(move)),
        { className: "primary" },
      ),
    );
    const sentences = match.ending ?? [
      tr("Your move, as {player}, at {position}.", { player: match.mover, position: match.position }),
    ];
    start.placeholder = match.at;
    piles.replaceChildren(...pilesOf(match, reading.piles, play));
    news.replaceChildren(
      make("p", {}, match.log.slice(match.undo ?? 0).join(" ") || match.sides),
      ...sentences.map((text, i) => make("p", { className: i === (match.ending ? 1 : 0) ? "headline" : "" }, text)),
    );
    remark.replaceChildren();
    const typing = form(
      () => play(typed.value),
      make("label", {}, tr("Or type a move") + " ", typed),
      make("button", {}, tr("Play")),
      hint,
    );
    controls.replaceChildren(...(match.ending ? [row(undo)] : [row(...moves), typing]));
    if (!match.ending) typing.append(undo);
    log.replaceChildren(...match.log.map((line) => make("li", {}, line)).reverse());
    if (hadFocus) news.focus();
  }

  const begin = () => send({ at: start.value.trim() || undefined, as: side.value }, []);
  const settings = form(
    begin,
    make("label", {}, tr("Start at") + " ", start),
    make("label", {}, tr("I play") + " ", side),
    make("button", {}, tr("New game")),
  );
  panel.replaceChildren(settings, piles, news, controls, remark, log);
  begin();
}
