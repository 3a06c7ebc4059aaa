import { read } from "#files";
import type * as Api from "../linkhall.js";
import type { AnyOf, GameId, Keyed, NoLiteral, OptionsOf, QueryOf } from "./bodies.js";
import type { Settings, Unlisted } from "./bodies.js";
import { newMatch } from "./bodies.js";
import { Connection, type ConnectionOptions, type Post } from "./connection.js";
import { Group } from "./group.js";
import { Handle, Match } from "./handles.js";
import { type Abortable, queried, signalApart } from "./signals.js";

type MatchOptions = Settings & Keyed & Abortable;

/** A server. A request that gets no clear answer is retried for `retrySeconds`. */
export class Linkhall {
  readonly url: string;
  readonly #options: ConnectionOptions;

  constructor(url: string | URL = "http://localhost:8000", options: ConnectionOptions = {}) {
    if (!/^https?:\/\//i.test(`${url}`)) {
      throw new TypeError(`The URL must begin with http:// or https://, unlike "${url}".`);
    }
    const { origin, pathname } = new URL(url);
    this.url = origin + pathname.replace(/\/+$/, "");
    this.#options = options;
  }

  /** For any route under `/v1`, with the same retries. A group's key may act for a `member`. */
  client(token?: string, member?: string): Connection {
    return new Connection(this.url, token, this.#options, member);
  }

  server({ signal }: Abortable = {}): Promise<Api.ServerInfo> {
    return this.client().get("server", { signal });
  }

  async games(query?: QueryOf<"list_games"> & Abortable): Promise<Api.GameInfo[]> {
    return (await this.client().get<Api.GameList>("games", queried(query))).games;
  }

  /** The public matches, newest first. */
  async *matches(
    query?: QueryOf<"list_matches"> & Abortable,
  ): AsyncGenerator<Api.MatchSummary, void> {
    let cursor = query?.cursor;
    do {
      const page = await this.matchPage({ ...query, cursor });
      yield* page.matches;
      cursor = page.next ?? undefined;
    } while (cursor);
  }

  /** One page of them. Its `next` is the `cursor` of the page after it. */
  matchPage(query?: QueryOf<"list_matches"> & Abortable): Promise<Api.MatchList> {
    return this.client().get("matches", queried(query));
  }

  /** Opens a match as its host. The options are the game's, and `title`, `sandbox` and so on. */
  createMatch(
    rules: Api.Rules | Unlisted<{ game: string }>,
    options?: MatchOptions,
  ): Promise<Match>;
  /** For a game that is chosen as the program runs, as from `games()`. */
  createMatch<S extends string>(
    game: NoLiteral<S>,
    options?: AnyOf<Api.Rules> & MatchOptions,
  ): Promise<Match>;
  createMatch<G extends GameId>(game: G, options?: OptionsOf<G> & MatchOptions): Promise<Match>;
  async createMatch(game: string | object, given?: Keyed) {
    const [signal, { idempotencyKey, ...options }] = signalApart(given);
    const body = newMatch(game, options);
    return new Match(this, await this.#creator().post("matches", body, { idempotencyKey, signal }));
  }

  /** A match that exists, with any of its tokens or none. */
  match(id: string, token?: string): Handle {
    return new Handle(this, id, token);
  }

  /** Keep its `id`, `key` and `read_key`: the server cannot show the keys again. */
  async createGroup(
    name: string,
    { idempotencyKey, signal }: Keyed & Abortable = {},
  ): Promise<Group> {
    const made = await this.#creator().post<Api.GroupKeys>(
      "groups",
      { name },
      { idempotencyKey, signal },
    );
    return new Group(this, made.id, made.key, made.read_key);
  }

  /** A group that exists, with its key or its read key. */
  group(id: string, key: string): Group {
    return new Group(this, id, key);
  }

  /** Takes a deck file, its path in Node, or the JSON as an object. */
  uploadDeck(
    deck: Blob | string | Api.DeckUpload,
    options: { language?: string; charset?: string } & Abortable = {},
  ): Promise<Api.UploadedDeck> {
    const { language, charset, signal } = options;
    return this.#upload("decks", deck, { query: { language }, charset, signal });
  }

  /** Takes a TOML or JSON file, its path in Node, or the JSON as an object. */
  uploadPlayset(
    playset: Blob | string | Api.PlaysetFile,
    { signal }: Abortable = {},
  ): Promise<Api.UploadedPlayset> {
    return this.#upload("playsets", playset, { signal });
  }

  deck(id = "en", { signal }: Abortable = {}): Promise<Api.DeckView> {
    return this.client().get(`decks/${encodeURIComponent(id)}`, { signal });
  }

  /** A built-in deck as a CSV file, to change in a spreadsheet and upload. */
  deckTemplate(id = "en", { signal }: Abortable = {}): Promise<File> {
    return this.client().download(`decks/${encodeURIComponent(id)}/template`, { signal });
  }

  playset(id = "default", { signal }: Abortable = {}): Promise<Api.PlaysetFileView> {
    return this.client().get(`playsets/${encodeURIComponent(id)}`, { signal });
  }

  /** Which cards make which combination, and what risks and endings mean, as sentences. */
  playsetGuide(id = "default", { signal }: Abortable = {}): Promise<Api.PlaysetGuide> {
    return this.client().get(`playsets/${encodeURIComponent(id)}/guide`, { signal });
  }

  /** A built-in playset as a TOML file, from which to start one's own. */
  playsetToml(id = "default", { signal }: Abortable = {}): Promise<File> {
    return this.client().download(`playsets/${encodeURIComponent(id)}/toml`, { signal });
  }

  async referee(
    word: string,
    faces: readonly string[],
    deck?: "en" | "it",
    { signal }: Abortable = {},
  ): Promise<Api.RefereeVerdict[]> {
    const body = { word, faces, deck };
    return (await this.client().post<Api.RefereeAdvice>("referee", body, { signal })).verdicts;
  }

  /** Whether the referee's dictionary has the word, or each of its parts. */
  async isWord(word: string, deck?: "en" | "it", { signal }: Abortable = {}): Promise<boolean> {
    const body = { word, faces: [], deck };
    return (await this.client().post<Api.RefereeAdvice>("referee", body, { signal })).is_word;
  }

  /** Whether the word is a noun, or a phrase around one. Null if the referee cannot tell. */
  async isNoun(
    word: string,
    deck?: "en" | "it",
    { signal }: Abortable = {},
  ): Promise<boolean | null> {
    const body = { word, faces: [], deck };
    const advice = await this.client().post<Api.RefereeAdvice>("referee", body, { signal });
    return advice.is_noun ?? null;
  }

  #creator(): Connection {
    return this.client(this.#options.operatorKey);
  }

  async #upload<T>(route: string, upload: string | object, call: Post): Promise<T> {
    const body = typeof upload === "string" ? await read(upload) : upload;
    return this.client().post(route, body, call);
  }
}
