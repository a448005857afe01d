// The game on show, as every view gets it.
import { ask } from "../engine/engine.js";
import { stoppable } from "./work.js";

export class Game {
  /** @type {Promise<import("../engine/engine.js").Solution> | undefined} */
  #solution;
  /** The ranges of the table on show.
   * @type {string[]} */
  tableRanges = [];

  /**
   * @param {{rules: string, set: string[]}} request
   * @param {import("../engine/engine.js").Reading} reading
   * @param {AbortSignal} signal Aborted once the game has changed
   */
  constructor(request, reading, signal) {
    this.request = request;
    this.reading = reading;
    this.signal = signal;
  }

  /** The views share it. If it is stopped or refused, the next to ask starts it again. */
  solution() {
    this.#solution ??= ask(
      "solve",
      { ...this.request, all_sizes: true, format: "html" },
      stoppable(this.signal).signal,
    ).catch((error) => {
      this.#solution = undefined;
      throw error;
    });
    return this.#solution;
  }

  /** Players with the same moves need one line of a table between them. */
  get starters() {
    return this.reading.players.slice(0, this.reading.alike ? 1 : undefined);
  }

  /**
   * A cell's position, as `solve` reads it.
   * @param {(string | number)[]} sizes
   */
  startAt(sizes) {
    return this.reading.has_start ? `${this.reading.piles[0]}=${sizes[0]}` : sizes.join(", ");
  }
}
