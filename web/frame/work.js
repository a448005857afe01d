// Work that takes time: what is shown meanwhile, and how it is stopped.
import { button, faultBox, make, row, soft } from "./dom.js";
import { Refusal } from "../engine/engine.js";
import { tr } from "./messages.js";
import { isBuiltIn } from "../engine/workers.js";

/** For this long the old content stays, dimmed, so that quick answers do not flicker. */
const PATIENCE_MS = 200;

/** @type {WeakMap<HTMLElement, AbortController>} */
const jobs = new WeakMap();
let unstopped = new AbortController();

function stopAll() {
  const stopping = unstopped;
  unstopped = new AbortController();
  stopping.abort();
}

/**
 * Aborted when `outer` is, or when the user presses Stop.
 * @param {AbortSignal} outer
 */
export function stoppable(outer) {
  const own = new AbortController();
  for (const cause of [outer, unstopped.signal]) {
    if (cause.aborted) own.abort();
    cause.addEventListener("abort", () => own.abort(), { signal: own.signal });
  }
  return own;
}

/**
 * Fills `place` with what `job` makes, or with its refusal. A later call for the same place cancels this one.
 * @param {HTMLElement} place
 * @param {AbortSignal} outer
 * @param {(signal: AbortSignal) => Promise<Node[]>} job
 */
export async function fill(place, outer, job) {
  if (outer.aborted) return;
  jobs.get(place)?.abort();
  const own = stoppable(outer);
  jobs.set(place, own);
  const isCurrent = () => jobs.get(place) === own;
  const working = row(make("span", { role: "status" }, tr("Working…")), button(tr("Stop"), stopAll));
  const timer = setTimeout(() => {
    if (!isCurrent()) return;
    place.ariaBusy = "false";
    place.replaceChildren(working);
  }, PATIENCE_MS);
  place.ariaBusy = "true";
  /** @type {Node[]} */
  let nodes;
  try {
    nodes = await job(own.signal);
    own.signal.throwIfAborted();
  } catch (error) {
    const again = button(tr("Try again"), () => fill(place, outer, job));
    if (outer.aborted) nodes = [];
    else if (own.signal.aborted) nodes = [row(tr("Stopped, so the answer is unknown."), again)];
    else if (error instanceof Refusal) nodes = [faultBox(error.fault)];
    else throw error;
  } finally {
    clearTimeout(timer);
  }
  if (!isCurrent()) return;
  place.replaceChildren(...nodes);
  place.ariaBusy = "false";
}

/**
 * What the web file adds to an answer that it could not finish.
 * @param {import("../engine/engine.js").Written} answer
 */
export function limitsNote({ status, stopped_by: stoppedBy }) {
  if (!isBuiltIn || !(stoppedBy || status === "checked" || status === "unknown")) return [];
  return [
    soft(
      tr(
        "The lastmove program, installed on a computer, has a second prover and more memory, and may get further than this page.",
      ),
    ),
  ];
}
