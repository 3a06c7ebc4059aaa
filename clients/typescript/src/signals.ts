// The abort `signal` that every call takes among its other options.

export interface Abortable {
  /** Stops the call, which then throws the signal's reason. */
  signal?: AbortSignal;
}

/** Parts the signal from the rest. An added game may have a field of that name, which stays. */
export function signalApart<T extends object>(options: T = {} as T) {
  const { signal, ...rest } = options as T & Abortable;
  const isSignal = signal === undefined || typeof signal?.throwIfAborted === "function";
  return (isSignal ? [signal, rest] : [undefined, options]) as [
    signal: AbortSignal | undefined,
    rest: Omit<T, "signal">,
  ];
}

/** A call whose other options are its query. */
export function queried(options?: Abortable) {
  const [signal, query] = signalApart(options);
  return { signal, query };
}

/** The signal ends it early. */
export function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const wake = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", wake);
      resolve();
    };
    const timer = setTimeout(wake, signal?.aborted ? 0 : ms);
    signal?.addEventListener("abort", wake);
  });
}
