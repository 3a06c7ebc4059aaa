// What a store must know of the browser's tab. Outside a browser, it is always visible and streams.
//
// Over HTTP/1.1 a browser opens six connections to a host, and a stream holds one for good. So only
// the stores in the visible tabs that were used last keep a stream. The others poll.

import { randomText } from "../random.js";

const MOST_STREAMS = 3;

/** A store tells the others when its tab was last used, or null if it needs no stream. */
type Claim = { id: string; at: number | null };

const inBrowser = () => typeof document !== "undefined";

export const isVisible = () => !inBrowser() || !document.hidden;

/** Hears when the tab is hidden or shown, until the signal. */
export function onVisibility(listener: () => void, signal: AbortSignal): void {
  if (inBrowser()) document.addEventListener("visibilitychange", listener, { signal });
}

/** Hears when the device loses its network, until the signal. */
export function onOffline(listener: () => void, signal: AbortSignal): void {
  if (inBrowser()) window.addEventListener("offline", listener, { signal });
}

/** One store's share of the streams to a server. */
export class StreamShare {
  readonly #id = randomText();
  /** The stores whose tabs have been used since this one was. */
  readonly #newer = new Set<string>();
  readonly #onChange: () => void;
  #others: BroadcastChannel | undefined;
  #usedAt = 0;
  #granted = isVisible();

  constructor(url: string, onChange: () => void, signal: AbortSignal) {
    this.#onChange = onChange;
    if (!inBrowser()) return;
    this.#others = new BroadcastChannel(`linkhall-streams ${new URL(url).origin}`);
    this.#others.onmessage = ({ data }) => this.#hear(data);
    for (const use of ["focus", "pointerdown", "keydown"]) {
      window.addEventListener(use, () => this.#newer.size && this.#claim(), { signal });
    }
    onVisibility(() => this.#claim(), signal);
    signal.addEventListener("abort", () => {
      this.#tell(null);
      this.#others?.close();
    });
    this.#claim();
  }

  /** Whether this store may stream now. */
  get granted(): boolean {
    return this.#granted;
  }

  #claim(): void {
    this.#newer.clear();
    this.#usedAt = Date.now();
    this.#tell(isVisible() ? this.#usedAt : null);
    this.#decide();
  }

  #tell(at: number | null): void {
    this.#others?.postMessage({ id: this.#id, at } satisfies Claim);
  }

  #hear({ id, at }: Claim): void {
    // The stores of one tab claim in the same instant, so their ids settle the order.
    const isNewer = at !== null && (at === this.#usedAt ? id > this.#id : at > this.#usedAt);
    if (isNewer) this.#newer.add(id);
    else this.#newer.delete(id);
    this.#decide();
  }

  #decide(): void {
    const had = this.#granted;
    this.#granted = isVisible() && this.#newer.size < MOST_STREAMS;
    if (had !== this.#granted) this.#onChange();
  }
}
