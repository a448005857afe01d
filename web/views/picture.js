// Pictures, as `plot` draws them.
import { choice, form, labelled, make, markup, row } from "../frame/dom.js";
import { downloadButtons } from "../frame/downloads.js";
import { ask } from "../engine/engine.js";
import { field, remember } from "../frame/link.js";
import { tr } from "../frame/messages.js";
import { fill } from "../frame/work.js";

/** @typedef {import("../frame/game.js").Game} Game */

const LARGEST_MAP = 2000;
const LONGEST_STRIP = 1_000_000;

/**
 * @param {Game} game
 * @param {import("../engine/engine.js").Request} request
 * @param {HTMLElement} [place]
 */
export function picture(game, request, place = make("div")) {
  /** @type {[string, import("../frame/downloads.js").Download][]} */
  const offers = ["png", "svg"].map((format) => [
    tr("Download as {format}", { format: format.toUpperCase() }),
    { call: "plot", ending: `picture.${format}`, request: () => request },
  ]);
  fill(place, game.signal, async (signal) => {
    const image = markup((await ask("plot", { ...request, format: "svg" }, signal)).output);
    const advice = make("p", { className: "soft sideways" }, tr("Slide the picture sideways to see it all."));
    return [advice, Object.assign(image, { className: "picture" }), row(...downloadButtons(game, offers))];
  });
  return place;
}

/**
 * @param {HTMLElement} panel
 * @param {Game} game
 */
export function showPicture(panel, game) {
  const { piles, has_grundy: hasGrundy, has_scores: hasScores } = game.reading;
  const what = choice(
    ["outcome", ...(hasGrundy ? ["grundy"] : hasScores ? ["score"] : [])],
    [tr("Who wins"), hasScores ? tr("The lead") : tr("Grundy values")],
    field("show"),
  );
  const max = String(piles.length > 1 ? LARGEST_MAP : LONGEST_STRIP);
  const last = make("input", { type: "number", min: "1", max, className: "short", value: field("upto") });
  const place = make("div");
  const draw = () => {
    remember({ show: what.value === "outcome" ? "" : what.value, upto: last.value });
    const over = last.value ? piles.slice(0, 2).map((pile) => `${pile}=0..${last.value}`) : [];
    picture(game, { ...game.request, over, show: what.value }, place);
  };
  what.onchange = draw;
  panel.append(
    form(
      draw,
      Object.assign(labelled(tr("What to draw"), what), { hidden: !hasGrundy && !hasScores }),
      labelled(tr("Sizes up to"), last),
      make("button", {}, tr("Draw it")),
    ),
    place,
  );
  draw();
}
