import type { Problem } from "../linkhall.js";

/** The API's codes, and `unreachable` when no server answered in time. A newer one may add more. */
type Code = Problem["code"] | "unreachable";

/** After `unreachable` or `unavailable`, it is not known whether a command took effect. */
export class LinkhallError extends Error {
  override readonly name = "LinkhallError";

  constructor(
    readonly code: Code,
    /** A sentence that a player can read. It is the `message` too. */
    readonly detail: string,
    /** Null if nothing answered. */
    readonly status: number | null = null,
    /** The server's whole answer. */
    readonly problem?: Problem,
  ) {
    super(detail);
  }

  /** Tells apart the errors of one code. */
  get reason(): string {
    return this.problem?.reason ?? this.code;
  }

  /** The values in `detail`. */
  get params(): Problem["params"] {
    return this.problem?.params ?? {};
  }

  /** Whether the same request may succeed later. */
  get retriable(): boolean {
    return this.status === null || this.status === 429 || this.status > 500;
  }

  /** Any other error counts as a lost connection, and becomes the `cause`. */
  static from(cause: unknown): LinkhallError {
    if (cause instanceof LinkhallError) return cause;
    const detail = "The server does not answer. Check your connection.";
    return Object.assign(new LinkhallError("unreachable", detail), { cause });
  }
}

/** The error in a reply that is no success. A proxy's error page is not JSON. */
export function errorOf(status: number, body: string): LinkhallError {
  try {
    const problem: Problem = JSON.parse(body);
    const { code, detail } = problem;
    if (typeof code === "string" && detail) return new LinkhallError(code, detail, status, problem);
  } catch {}
  const detail = `Something other than Linkhall answered, with status ${status}.`;
  return new LinkhallError("unreachable", detail, status);
}
