// One worker of the web file. Before this, its script has Emscripten's, which defines startEngine.
/**
 * @typedef {object} Engine
 * @property {(name: string, result: string, types: string[], values: unknown[]) => string} ccall
 * @property {(text: string) => number} stringToNewUTF8
 * @property {(place: number) => void} _free
 * @property {Uint8Array} HEAPU8
 */

/** @type {Promise<Engine> | undefined} */
let started;

/**
 * @param {WebAssembly.Module} compiled
 * @returns {Promise<Engine>}
 */
const start = (compiled) =>
  new Promise((resolve, reject) => {
    /** @type {(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) => void} */
    const instantiateWasm = (imports, done) => void WebAssembly.instantiate(compiled, imports).then(done, reject);
    Reflect.get(self, "startEngine")({ instantiateWasm }).then(resolve, reject);
  });

/** @param {MessageEvent<{compiled: WebAssembly.Module, name: string, body: string}>} event */
self.onmessage = async ({ data: { compiled, name, body } }) => {
  try {
    const engine = await (started ??= start(compiled));
    const request = engine.stringToNewUTF8(body); // it may be too long for the stack, where ccall would put it
    const answer = engine.ccall("lastmove_call", "string", ["string", "number"], [name, request]);
    engine._free(request);
    self.postMessage({ answer, bytes: engine.HEAPU8.length });
  } catch (failure) {
    self.postMessage({ failure: String(failure) });
  }
};
