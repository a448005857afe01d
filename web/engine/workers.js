// The engine of the web file, in workers. A page opened from a file shares no memory with them, so the one way to stop
// work is to end its worker. A new one starts in milliseconds, since the engine is compiled only once.
import { tr } from "../frame/messages.js";

/** The answer, a view and the read-back can all go on at once. */
const MOST_WORKERS = 3;
/** A worker never gives memory back, so one that has grown past this is ended. */
const MOST_IDLE_BYTES = 128 * 2 ** 20;

// tools/pack_page.py adds these two elements.
const packed = document.getElementById("packed-engine");
const script = document.getElementById("worker-script");
export const isBuiltIn = packed !== null;

/** @type {Promise<{compiled: WebAssembly.Module, address: string}> | undefined} */
let prepared;
/** @type {Worker[]} */
const idle = [];
/** @type {(() => void)[]} */
const waiting = [];
let busy = 0;

async function prepare() {
  const response = await fetch(`data:application/gzip;base64,${packed?.textContent}`);
  const bytes = await new Response(response.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  const address = URL.createObjectURL(new Blob([script?.textContent ?? ""], { type: "text/javascript" }));
  return { compiled: await WebAssembly.compile(bytes), address };
}

/**
 * @param {Worker} worker
 * @param {object} message
 * @param {AbortSignal} [signal]
 * @returns {Promise<{answer?: string, bytes?: number, failure?: string}>}
 */
const exchange = (worker, message, signal) =>
  new Promise((resolve) => {
    signal?.addEventListener("abort", () => resolve({}));
    worker.onmessage = (event) => resolve(event.data);
    worker.onerror = (event) => resolve({ failure: event.message });
    worker.postMessage(message);
  });

/** @param {string} failure */
const outOfMemory = (failure) => ({
  error: {
    message: tr("The solver could not finish, most likely for lack of memory. The answer is unknown."),
    hint: `${tr("Try a smaller game or position.")} (${failure})`,
  },
});

/**
 * @param {string} name
 * @param {string} body
 * @param {AbortSignal} [signal]
 */
export async function askWorker(name, body, signal) {
  const { compiled, address } = await (prepared ??= prepare());
  while (busy >= MOST_WORKERS) await new Promise((resume) => waiting.push(() => resume(undefined)));
  signal?.throwIfAborted();
  busy++;
  const worker = idle.pop() ?? new Worker(address);
  const { answer, bytes = Infinity, failure = "" } = await exchange(worker, { compiled, name, body }, signal);
  if (bytes <= MOST_IDLE_BYTES) idle.push(worker);
  else worker.terminate();
  busy--;
  for (const resume of waiting.splice(0)) resume();
  return answer === undefined ? outOfMemory(failure) : JSON.parse(answer);
}
