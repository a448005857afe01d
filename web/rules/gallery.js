// The built-in games.
import { byId, make } from "../frame/dom.js";
import { ask } from "../engine/engine.js";
import { field } from "../frame/link.js";
import { spelt } from "../frame/messages.js";
import { fill } from "../frame/work.js";

/** An example's summary may end with a sentence that suggests a flag. */
const ADVICE = /\. [^.]*--set (\w+=\d+)\.$/;

const about = byId("about", HTMLElement);

/** @param {import("../engine/engine.js").Example} example */
const summaryOf = ({ summary }) => summary.replace(ADVICE, ".");

/** What the example on show is about. It is empty once the rules have been changed. */
export const exampleSummary = () => about.textContent ?? "";

export async function showExampleSummary() {
  const examples = field("name") ? (await ask("examples", {}).catch(() => undefined))?.examples : [];
  const example = examples?.find(({ name }) => name === field("name"));
  about.textContent = example ? summaryOf(example) : "";
  about.hidden = !example;
}

/** @param {(name: string, rules: string, set: string) => void} chosen */
export function startGallery(chosen) {
  const dialog = byId("gallery", HTMLDialogElement);
  /** @param {import("../engine/engine.js").Example} example */
  const card = (example) => {
    const { name, title, summary, credit, rules } = example;
    const onclick = () => {
      dialog.close();
      // The box is narrow, and a comment would outlive the game that it is about.
      chosen(name, spelt(rules.replaceAll(/ *#.*/g, "").trim()), ADVICE.exec(summary)?.[1] ?? "");
    };
    return make("button", { onclick, name }, make("strong", {}, title), summaryOf(example), make("small", {}, credit));
  };
  byId("close-gallery", HTMLElement).onclick = () => dialog.close();
  byId("open-gallery", HTMLElement).onclick = () => {
    dialog.showModal();
    fill(byId("examples", HTMLElement), new AbortController().signal, async (signal) =>
      (await ask("examples", {}, signal)).examples.map(card),
    );
  };
}
