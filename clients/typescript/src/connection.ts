// Every request goes through here: its address, its token, its key and its retries.

import { Attempt } from "./attempt.js";
import { type Message, messagesIn } from "./messages.js";
import { randomText } from "./random.js";
import { Retries, type RetryOptions } from "./retries.js";

export interface ConnectionOptions extends RetryOptions {
  /** In place of the global one, as for a proxy or your own certificates. */
  fetch?: typeof fetch;
  /** The language of the server's sentences. With it, each event has a `text`. */
  lang?: string | undefined;
  /** A private server creates matches and groups only with it. */
  operatorKey?: string | undefined;
}

export interface Call extends RetryOptions {
  /** A null or undefined value is left out. */
  query?: Record<string, string | number | boolean | null | undefined>;
}

export interface Post extends Call {
  idempotencyKey?: string;
  /** The code page of a file that is not Unicode. */
  charset?: string | undefined;
}

/** The routes under `/v1`, for the holder of one token. */
export class Connection {
  readonly #url: string;
  readonly #token: string | undefined;
  readonly #options: ConnectionOptions;
  readonly #member: string | undefined;

  constructor(url: string, token: string | undefined, options: ConnectionOptions, member?: string) {
    this.#url = url;
    this.#token = token;
    this.#options = options;
    this.#member = member;
  }

  /** Stops every call that has no signal of its own. */
  get signal(): AbortSignal | undefined {
    return this.#options.signal;
  }

  get<T>(route: string, call: Call = {}): Promise<T> {
    return this.#request(route, call, {}, readJson<T>);
  }

  /** Every try has the same key, so a request whose reply was lost is not carried out twice. */
  post<T>(route: string, body?: object, call: Post = {}): Promise<T> {
    const isFile = body instanceof Blob;
    const isJson = !isFile || /json/.test(body.type) || /\.json$/i.test((body as File).name);
    const type = isJson ? "application/json" : "application/octet-stream";
    const headers = {
      "Content-Type": call.charset ? `${type}; charset=${call.charset}` : type,
      "Idempotency-Key": call.idempotencyKey ?? randomText(),
    };
    const init = { method: "POST", headers, body: isFile ? body : JSON.stringify(body) };
    return this.#request(route, call, init, readJson<T>);
  }

  /** It needs no key, since a second try has the same effect. */
  put<T>(route: string, body: object, call: Call = {}): Promise<T> {
    const headers = { "Content-Type": "application/json" };
    const init = { method: "PUT", headers, body: JSON.stringify(body) };
    return this.#request(route, call, init, readJson<T>);
  }

  delete(route: string, call: Call = {}): Promise<void> {
    return this.#request(route, call, { method: "DELETE" }, readJson<void>);
  }

  /** A file, under the name that the server gives it. */
  download(route: string, call: Call = {}): Promise<File> {
    return this.#request(route, call, {}, readFile);
  }

  /** It never ends by itself. Each new try reads `call.query` again, so that it can resume. */
  async *stream(route: string, call: Call = {}): AsyncGenerator<Message, never> {
    const init = this.#authorised({ headers: { Accept: "text/event-stream" } });
    const options = this.#optionsFor(call);
    for (let retries = new Retries(options); ;) {
      const attempt = new Attempt(options.signal);
      let failure: unknown;
      try {
        const response = await this.#open(attempt, route, call, init);
        for await (const message of messagesIn(attempt.chunks(response))) {
          options.signal?.throwIfAborted();
          retries = new Retries(options);
          yield message;
        }
      } catch (error) {
        failure = error;
      } finally {
        attempt.end();
      }
      await retries.pause(failure, attempt.retryAfterSeconds);
    }
  }

  async #request<T>(route: string, call: Call, request: RequestInit, read: Reader<T>): Promise<T> {
    const init = this.#authorised(request);
    const options = this.#optionsFor(call);
    for (const retries = new Retries(options); ;) {
      const attempt = new Attempt(options.signal);
      try {
        return await read(await this.#open(attempt, route, call, init), attempt);
      } catch (failure) {
        await retries.pause(failure, attempt.retryAfterSeconds);
      } finally {
        attempt.end();
      }
    }
  }

  /** Made before the first try, so that a token or key that fits no header is not retried. */
  #authorised(init: RequestInit): RequestInit {
    const headers = new Headers(init.headers);
    if (this.#token !== undefined) headers.set("Authorization", `Bearer ${this.#token}`);
    return { ...init, headers };
  }

  #optionsFor(call: Call): RetryOptions {
    return { ...this.#options, ...Object.fromEntries(given(call)) };
  }

  #open(attempt: Attempt, route: string, call: Call, init: RequestInit): Promise<Response> {
    const fields = {
      member: this.#member,
      ...call.query,
      lang: call.query?.lang ?? this.#options.lang,
    };
    const query = `${new URLSearchParams(given(fields))}`;
    const url = `${this.#url}/v1/${route}${query && `?${query}`}`;
    return attempt.open(this.#options.fetch ?? fetch, url, init);
  }
}

type Reader<T> = (response: Response, attempt: Attempt) => Promise<T>;

function given(fields: object) {
  return Object.entries(fields).filter(([, value]) => value !== null && value !== undefined);
}

function readJson<T>(response: Response, attempt: Attempt): Promise<T> {
  return attempt.wait(response.status === 204 ? Promise.resolve() : response.json());
}

async function readFile(response: Response, attempt: Attempt): Promise<File> {
  const parts = [];
  for await (const chunk of attempt.chunks(response)) parts.push(chunk);
  const { headers } = response;
  const disposition = headers.get("Content-Disposition") ?? "";
  const own = decodeURIComponent(disposition.match(/filename\*=UTF-8''([^;]*)/)?.[1] ?? "");
  // Only a plain name, since it may become part of a path.
  const name = /^[\p{L}\p{N}][\p{L}\p{M}\p{N}.-]*$/u.test(own)
    ? own
    : disposition.match(/filename="(\w[\w.-]*)"/)?.[1];
  return new File(parts, name ?? "linkhall-download", { type: headers.get("Content-Type") ?? "" });
}
