// What there is to keep and share.
import { notesFor } from "./board.js";
import { button, make } from "./dom.js";
import { downloadButtons } from "./downloads.js";
import { tr } from "./messages.js";

/** @typedef {import("./game.js").Game} Game */

const MOST_SIZES = 20_000;

/**
 * The table on show; but one that starts at 0 goes on until its pattern has come round twice.
 * @param {Game} game
 */
async function rangesToKeep(game) {
  const { piles } = game.reading;
  const [shown = `${piles[0]}=0..30`] = game.tableRanges;
  const last = /=0\.\.(\d+)$/.exec(shown)?.[1];
  if (piles.length > 1 || !last) return game.tableRanges;
  const { preperiod = 0, period = 0, largest_piles: [largest = 0] = [] } = await game.solution();
  const needed = Math.min(Math.max(Number(preperiod) + 2 * period + 10, largest), MOST_SIZES);
  return [`${piles[0]}=0..${Math.max(needed, Number(last))}`];
}

/** @param {HTMLElement} notice */
async function share(notice) {
  try {
    await navigator.clipboard.writeText(location.href);
    notice.textContent = tr(
      "Copied. If the link does not open on another computer, paste it into the rules box there.",
    );
  } catch {
    notice.textContent = tr("The link is this page's address: copy it from the address bar.");
  }
}

/**
 * @param {HTMLElement} place
 * @param {Game} game
 */
export function showKeeping(place, game) {
  const { request, reading } = game;
  const withMoves = String(["outcome", ...notesFor(reading)]);
  /** @param {string} show */
  const table = (show) => async () => ({ ...request, show, over: await rangesToKeep(game) });
  const notice = make("span", { className: "soft", role: "status" });
  place.replaceChildren(
    button(tr("Copy a link to this game"), () => share(notice)),
    ...downloadButtons(game, [
      [tr("Download the report"), { call: "report", ending: "report.html", request: () => request }],
      [
        tr("Table for a spreadsheet"),
        { call: "table", ending: "table.xlsx", request: table(reading.piles.length > 1 ? "outcome" : withMoves) },
      ],
      [tr("Table as CSV"), { call: "table", ending: "table.csv", request: table(withMoves) }],
    ]),
    notice,
  );
}
