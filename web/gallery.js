// The built-in games.
import { byId, make } from "./dom.js";
import { ask } from "./engine.js";
import { fill } from "./work.js";

/** An example's summary may end with a sentence that suggests a flag. */
const ADVICE = /\. [^.]*--set (\w+=\d+)\.$/;

/** @param {(name: string, rules: string, set: string) => void} chosen */
export function startGallery(chosen) {
  const dialog = byId("gallery", HTMLDialogElement);
  /** @param {import("./engine.js").Example} example */
  const card = ({ name, summary, credit, rules }) => {
    const words = summary.replace(ADVICE, ".");
    const onclick = () => {
      dialog.close();
      // The box is narrow, so of the comments only the first is kept.
      chosen(name, `# ${words}\n${rules.replaceAll(/ *#.*/g, "").trim()}`, ADVICE.exec(summary)?.[1] ?? "");
    };
    return make("button", { onclick }, make("strong", {}, name), words, make("small", {}, credit));
  };
  byId("close-gallery", HTMLElement).onclick = () => dialog.close();
  byId("open-gallery", HTMLElement).onclick = () => {
    dialog.showModal();
    fill(byId("examples", HTMLElement), new AbortController().signal, async (signal) =>
      (await ask("examples", {}, signal)).examples.map(card),
    );
  };
}
