// Making elements. Text always goes in as text; only `markup` takes HTML, and only the engine's own.
import { Refusal } from "./engine.js";
import { tr } from "./messages.js";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {(Node | string)[]} children
 */
export function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/**
 * @template {HTMLElement} Type
 * @param {string} id
 * @param {new () => Type} type
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`The page has no #${id}`);
  return element;
}

/**
 * @param {string} text
 * @param {() => unknown} onclick
 */
export const button = (text, onclick) => make("button", { type: "button", onclick }, text);

/** @param {(Node | string)[]} children */
export const row = (...children) => make("div", { className: "row" }, ...children);

/**
 * @param {() => unknown} submit
 * @param {(Node | string)[]} children
 */
export function form(submit, ...children) {
  const element = make("form", { className: "row" }, ...children);
  element.onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  return element;
}

/**
 * @param {string[]} values
 * @param {string[]} [texts]
 */
export const choice = (values, texts = values) =>
  make("select", {}, ...values.map((value, i) => make("option", { value }, texts[i] ?? value)));

/**
 * @param {string} html From the engine, which has escaped the user's text
 * @param {(section: string) => boolean} [keep] Given each section's class
 */
export function markup(html, keep = (section) => section !== "rules") {
  const element = make("div", { innerHTML: html });
  for (const section of element.querySelectorAll("section")) {
    if (!keep(section.className)) section.remove();
  }
  return element;
}

/**
 * @param {import("./engine.js").Fault} fault
 * @param {"fault" | "warning"} [className]
 */
export function faultBox({ message, hint }, className = "fault") {
  /** @param {string} text */
  const withCode = (text) => text.split("`").map((part, i) => (i % 2 ? make("code", {}, part) : part));
  const lead = make("strong", {}, className === "fault" ? tr("Problem:") + " " : tr("Warning:") + " ");
  return make("div", { className }, make("p", {}, lead, ...withCode(message)), make("p", {}, ...withCode(hint)));
}

/** @type {WeakMap<HTMLElement, AbortController>} */
const jobs = new WeakMap();

/**
 * Fills `place` with what `job` makes, or with its refusal. A later call for the same place cancels this one.
 * @param {HTMLElement} place
 * @param {AbortSignal} outer
 * @param {(signal: AbortSignal) => Promise<Node[]>} job
 */
export async function fill(place, outer, job) {
  jobs.get(place)?.abort();
  const own = new AbortController();
  jobs.set(place, own);
  outer.addEventListener("abort", () => own.abort(), { signal: own.signal });
  if (outer.aborted) return;
  place.ariaBusy = "true";
  try {
    const nodes = await job(own.signal);
    own.signal.throwIfAborted();
    place.replaceChildren(...nodes);
  } catch (error) {
    if (own.signal.aborted) return;
    if (!(error instanceof Refusal)) throw error;
    place.replaceChildren(faultBox(error.fault));
  }
  place.ariaBusy = "false";
}

/**
 * @param {string} name
 * @param {string} content Base64 for a binary format
 */
export function download(name, content) {
  const binary = /\.(xlsx|png)$/.test(name);
  const href = URL.createObjectURL(
    new Blob([binary ? Uint8Array.from(atob(content), (c) => c.charCodeAt(0)) : content]),
  );
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
