// A group, as the holder of one of its keys sees it.

import type * as Api from "../linkhall.js";
import type { AnyOf, GameId, GroupSettings, Keyed, NoLiteral } from "./bodies.js";
import type { OptionsOf, QueryOf, Unlisted } from "./bodies.js";
import { newMatch } from "./bodies.js";
import type { Connection } from "./connection.js";
import type { Linkhall } from "./hall.js";
import { Handle, Match } from "./handles.js";
import type { RetryOptions } from "./retries.js";
import { type Abortable, queried, signalApart } from "./signals.js";

type MatchOptions = GroupSettings & Keyed & Abortable;

/** A community's matches. `read_key` is known only where the keys were made. */
export class Group {
  readonly #route: string;

  constructor(
    readonly hall: Linkhall,
    readonly id: string,
    public key: string,
    public read_key?: string,
  ) {
    this.#route = `groups/${encodeURIComponent(id)}`;
  }

  /** Opens a match in the group. Beside the usual options, it takes `metadata` and `counts`. */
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
    const body = newMatch(game, { ...options, group: this.id });
    const call = { idempotencyKey, signal };
    const tokens = await this.#client().post<Api.MatchTokens>("matches", body, call);
    return new Match(this.hall, tokens, this.key);
  }

  /** One of its matches, as the host or as that member's player. */
  match(id: string, member?: string): Handle<string> {
    return new Handle(this.hall, id, this.key, member);
  }

  /** One match as the group lists it, with its members and who is to move. */
  listing(id: string, options: Abortable = {}): Promise<Api.GroupMatch> {
    return this.#client().get(this.#listed(id), { signal: options.signal });
  }

  /** False takes a match out of the standings, and true puts it back. */
  setCounts(id: string, counts: boolean, options: Keyed & Abortable = {}): Promise<Api.GroupMatch> {
    const { idempotencyKey, signal } = options;
    return this.#client().post(this.#listed(id), { counts }, { idempotencyKey, signal });
  }

  /** Newest first. `waiting` keeps those that await the `member`. `metadata` is `name:value`. */
  async *matches(
    query?: QueryOf<"list_group_matches"> & Abortable,
  ): AsyncGenerator<Api.GroupMatch, void> {
    for (let page = await this.matchPage(query); ;) {
      yield* page.matches;
      if (page.next === null) return;
      page = await this.matchPage({ ...query, cursor: page.next });
    }
  }

  /** One page of them. Its `next` is the `cursor` of the page after it. */
  matchPage(query?: QueryOf<"list_group_matches"> & Abortable): Promise<Api.GroupMatchList> {
    return this.#client().get(`${this.#route}/matches`, queried(query));
  }

  /** A page of the matches that changed after a cursor. With `wait`, a long poll. */
  changes(options: QueryOf<"list_changes"> & RetryOptions = {}): Promise<Api.Changes> {
    const { retrySeconds, onRetry, signal, ...query } = options;
    return this.#client().get(`${this.#route}/changes`, { query, retrySeconds, onRetry, signal });
  }

  /** Those pages as they come, for ever, with no change missed even across a restart. */
  async *updates(
    options: { after?: number } & RetryOptions = {},
  ): AsyncGenerator<Api.Changes, void> {
    const { after, ...retry } = options;
    const query = { after };
    const messages = this.#client().stream(`${this.#route}/stream`, { ...retry, query });
    for await (const { event, data } of messages) {
      if (event !== "message") continue;
      const changes: Api.Changes = JSON.parse(data);
      query.after = changes.cursor;
      yield changes;
    }
  }

  /** Best first, in one game or over all. With `since` or `until`, a season. */
  async standings(query?: QueryOf<"get_standings"> & Abortable): Promise<Api.Standing[]> {
    const route = `${this.#route}/standings`;
    return (await this.#client().get<Api.StandingList>(route, queried(query))).standings;
  }

  /** Has starts, turns and ends posted to that URL. Each call gives a new `secret`. */
  setWebhook(url: string, { signal }: Abortable = {}): Promise<Api.WebhookSecret> {
    return this.#client().put(`${this.#route}/webhook`, { url }, { signal });
  }

  /** How the webhook is doing. With none, it throws `not_found`. */
  webhook({ signal }: Abortable = {}): Promise<Api.Webhook> {
    return this.#client().get(`${this.#route}/webhook`, { signal });
  }

  deleteWebhook({ signal }: Abortable = {}): Promise<void> {
    return this.#client().delete(`${this.#route}/webhook`, { signal });
  }

  /** This handle uses the new keys from now on. Earlier handles on its matches stop working. */
  async replaceKeys(options: Api.KeyChange & Keyed & Abortable = {}): Promise<Api.GroupKeys> {
    const { revoke_tokens, idempotencyKey, signal } = options;
    const body = revoke_tokens ? { revoke_tokens } : undefined;
    const route = `${this.#route}/key`;
    const call = { idempotencyKey, signal };
    const made = await this.#client().post<Api.GroupKeys>(route, body, call);
    [this.key, this.read_key] = [made.key, made.read_key];
    return made;
  }

  #listed(id: string): string {
    return `${this.#route}/matches/${encodeURIComponent(id)}`;
  }

  #client(): Connection {
    return this.hall.client(this.key);
  }
}
