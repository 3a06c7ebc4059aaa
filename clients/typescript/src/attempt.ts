import { errorOf } from "./errors.js";

// Longer than a long poll, and than two of a stream's pings.
const SILENCE_MS = 35_000;

/** One try of a request. It fails if the server falls silent, as when a phone changes networks. */
export class Attempt {
  /** What a refusal's `Retry-After` asked for. */
  retryAfterSeconds = 0;
  readonly #control = new AbortController();
  readonly #signal: AbortSignal | undefined;

  constructor(signal?: AbortSignal) {
    signal?.throwIfAborted();
    signal?.addEventListener("abort", this.end);
    this.#signal = signal;
  }

  /** Frees the connection. */
  readonly end = (): void => {
    this.#signal?.removeEventListener("abort", this.end);
    this.#control.abort();
  };

  /** Gives a reply that is a success, and throws any other. */
  async open(send: typeof fetch, url: string, init: RequestInit): Promise<Response> {
    // Without `no-store` a browser makes equal requests wait for each other at its cache.
    const { signal } = this.#control;
    const response = await this.wait(send(url, { ...init, signal, cache: "no-store" }));
    if (response.ok) return response;
    this.retryAfterSeconds = Number(response.headers.get("Retry-After")) || 0;
    throw errorOf(response.status, await this.wait(response.text()));
  }

  async wait<T>(step: Promise<T>): Promise<T> {
    const timer = setTimeout(this.end, SILENCE_MS);
    try {
      return await step;
    } finally {
      clearTimeout(timer);
    }
  }

  /** A body that may take any time, as long as it keeps coming. */
  async *chunks({ body }: Response): AsyncGenerator<BufferSource, void> {
    const reader = body?.getReader();
    while (reader) {
      const { done, value } = await this.wait(reader.read());
      if (done) return;
      yield value;
    }
  }
}
