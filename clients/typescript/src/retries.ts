// When to try again, and when to give up.

import { LinkhallError } from "./errors.js";
import { type Abortable, sleep } from "./signals.js";

const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 2000;

export interface RetryOptions extends Abortable {
  /** For how long after a first failure to try again: 30 by default, and `Infinity` for ever. */
  retrySeconds?: number;
  /** Hears of each failure that another try will follow. */
  onRetry?: (error: LinkhallError) => void;
}

/** The pauses between the tries of one request. They grow, until its seconds are spent. */
export class Retries {
  readonly #options: RetryOptions;
  #giveUpAt: number | undefined;
  #pause = FIRST_PAUSE_MS;

  constructor(options: RetryOptions) {
    this.#options = options;
  }

  /**
   * Waits for the next try, or throws the failure if it is final. A stream that the server
   * has closed needs a pause too, but has no `failure`.
   */
  async pause(failure?: unknown, retryAfterSeconds = 0): Promise<void> {
    const { retrySeconds = 30, onRetry, signal } = this.#options;
    signal?.throwIfAborted();
    const error = LinkhallError.from(failure);
    const now = performance.now();
    const pause = Math.max(this.#pause * (1 - Math.random() / 2), retryAfterSeconds * 1000);
    this.#giveUpAt ??= now + retrySeconds * 1000;
    this.#pause = Math.min(this.#pause * 2, LONGEST_PAUSE_MS);
    if (!(error.retriable && now + pause <= this.#giveUpAt)) throw error;
    if (failure) onRetry?.(error);
    await sleep(pause, signal);
  }
}
