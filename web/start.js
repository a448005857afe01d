// Chooses the language, and only then loads the rest of the page, whose texts are made as it loads.
import { byId, choice } from "./frame/dom.js";
import { ask } from "./engine/engine.js";
import { setLanguage, spelt, tr } from "./frame/messages.js";

const STORED_LANGUAGE = "lastmove language";

/**
 * A browser may refuse storage to a file, and the choice then lasts only in the address.
 * @param {(storage: Storage) => string | null | void} use
 */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

function translateFixedText() {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node = texts.nextNode(); node; node = texts.nextNode()) {
    if (node.parentElement?.closest("script, noscript, pre")) continue;
    const translate = node.parentElement?.closest("dt") ? spelt : tr;
    node.textContent = (node.textContent ?? "").replace(/\S.*\S/s, (text) => translate(text.replaceAll(/\s+/g, " ")));
  }
  for (const element of document.querySelectorAll("[aria-label]")) element.ariaLabel = tr(element.ariaLabel ?? "");
}

/** @param {import("./engine/engine.js").Language} chosen */
function showSwitch({ lang, languages }) {
  const select = choice(
    languages.map(({ code }) => code),
    languages.map(({ name }) => name),
    lang,
  );
  select.ariaLabel = tr("Language");
  select.id = "language";
  // The address holds all that is on show, so loading the page again loses nothing. Each entry of the history keeps
  // its own language.
  select.onchange = () => {
    withStorage((storage) => storage.setItem(STORED_LANGUAGE, select.value));
    history.pushState({ lang: select.value, isSwitched: true }, "", `?lang=${select.value}${location.hash}`);
    location.reload();
  };
  addEventListener("popstate", ({ state }) => state?.lang && state.lang !== lang && location.reload());
  byId("open-gallery", HTMLElement).after(select);
}

const asked = new URLSearchParams(location.search).get("lang");
const stored = withStorage((storage) => storage.getItem(STORED_LANGUAGE));
try {
  const chosen = await ask("language", {
    wishes: [history.state?.lang ?? "", asked ?? "", stored ?? "", ...navigator.languages],
  });
  setLanguage(chosen);
  document.documentElement.lang = chosen.lang;
  translateFixedText();
  showSwitch(chosen);
  const isSwitched = history.state?.isSwitched;
  history.replaceState({ lang: chosen.lang }, "");
  await import("./main.js");
  document.body.classList.remove("loading");
  if (isSwitched) byId("language", HTMLElement).focus();
} catch (failure) {
  document.body.replaceChildren(document.querySelector("noscript")?.textContent ?? "", ` (${failure})`);
}
