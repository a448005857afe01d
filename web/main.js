// Joins the parts: whenever the rules or a slider change, the game is read, solved and shown anew.
import { showBoard } from "./board.js";
import { byId, download, fill, markup } from "./dom.js";
import { box, showFault, showReading, underline } from "./editor.js";
import { ask, Refusal } from "./engine.js";
import { showInForm, startForm } from "./form.js";
import { startGallery } from "./gallery.js";
import { readLink, settings, writeLink } from "./link.js";
import { tr } from "./messages.js";
import { showPlay } from "./play.js";
import { showSliders } from "./sliders.js";
import { Tabs } from "./tabs.js";
import { showFamily, showGuess, showPicture, showProof } from "./views.js";

/**
 * @typedef {object} Game
 * @property {{rules: string, set: string[]}} request
 * @property {import("./engine.js").Reading} reading
 * @property {Promise<import("./engine.js").Solution>} solution
 * @property {AbortSignal} signal Aborted once the game has changed
 * @property {string[]} [tableRanges] Of the table on show
 */

const results = byId("results", HTMLElement);
const notice = byId("notice", HTMLElement);
const tabs = new Tabs(
  [
    { id: "table", title: tr("Table"), show: showBoard },
    { id: "proof", title: tr("Strategy and proof"), show: showProof },
    { id: "picture", title: tr("Picture"), show: showPicture },
    {
      id: "family",
      title: tr("Whole family"),
      show: showFamily,
      applies: (game) => game.reading.parameters.length > 0,
    },
    { id: "guess", title: tr("Check a guess"), show: showGuess },
    { id: "play", title: tr("Play"), show: showPlay },
  ],
  remember,
);
/** @type {Map<string, string>} */
let values = new Map();
let work = new AbortController();
let timer = 0;

function remember() {
  writeLink({ rules: box.value, values, view: tabs.current });
}

async function refresh() {
  work.abort();
  work = new AbortController();
  const { signal } = work;
  const rules = box.value;
  remember();
  notice.replaceChildren();
  let reading;
  try {
    reading = await ask("read", { rules }, signal);
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof Refusal)) throw error;
    results.inert = true;
    return showFault(error.fault);
  }
  values = new Map(reading.parameters.map(({ name, least }) => [name, values.get(name) ?? least]));
  remember();
  results.inert = false;
  showReading(reading);
  showSliders(reading.parameters, values, (name, value) => {
    values.set(name, value);
    refreshSoon(80);
  });
  const request = { rules, set: settings(values) };
  // The number of players may hang on a slider. A value that the rules forbid is reported by `solve`.
  if (values.size > 0) reading = (await ask("read", request, signal).catch(() => undefined)) ?? reading;
  if (signal.aborted) return;
  const solution = ask("solve", { ...request, format: "html" }, signal);
  fill(byId("verdict", HTMLElement), signal, async () => [
    markup((await solution).output, (section) => section === "answer"),
  ]);
  tabs.show({ request, reading, solution, signal });
}

/** @param {number} delay */
function refreshSoon(delay) {
  underline();
  clearTimeout(timer);
  timer = setTimeout(refresh, delay);
}

/**
 * @param {string} rules
 * @param {Map<string, string>} given
 */
function open(rules, given) {
  box.value = rules.trimEnd();
  values = given;
  byId("form", HTMLDetailsElement).open = showInForm(rules);
  refreshSoon(0);
}

function openLink() {
  const link = readLink() ?? { rules: "take 1, 4 vs 2, 3", values: new Map(), view: "table" };
  tabs.current = link.view;
  open(link.rules, link.values);
}

/**
 * @param {"report" | "table"} name
 * @param {string} format
 */
function save(name, format) {
  const { game } = tabs;
  if (!game) return;
  const table =
    name === "table"
      ? {
          over: game.tableRanges,
          show: format === "xlsx" && game.reading.piles.length > 1 ? "outcome" : "outcome,move",
        }
      : {};
  fill(notice, game.signal, async (signal) => {
    download(`${name}.${format}`, (await ask(name, { ...game.request, ...table, format }, signal)).output);
    return [];
  });
}

async function share() {
  try {
    await navigator.clipboard.writeText(location.href);
    notice.textContent = tr("Copied. The link opens wherever lastmove is being served at this address.");
  } catch {
    notice.textContent = tr("The link is this page's address: copy it from the address bar.");
  }
}

box.oninput = () => {
  showInForm(box.value);
  refreshSoon(300);
};
startForm((rules) => {
  box.value = rules;
  refreshSoon(300);
});
startGallery(open);
byId("save-report", HTMLElement).onclick = () => save("report", "html");
byId("save-xlsx", HTMLElement).onclick = () => save("table", "xlsx");
byId("save-csv", HTMLElement).onclick = () => save("table", "csv");
byId("share", HTMLElement).onclick = share;
window.onhashchange = openLink;
openLink();
