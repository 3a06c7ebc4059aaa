// A match, as the holder of one token sees it.

import { isFolder, save } from "#files";
import type * as Api from "../linkhall.js";
import type { AnyOf, FieldsArgument, GameId, Keyed, NoLiteral, OptionsOf } from "./bodies.js";
import type { QueryOf, SendOptions, Unlisted } from "./bodies.js";
import { commandOf, notesFormat, rulesOf } from "./bodies.js";
import { withReceipts } from "./checking.js";
import type { Connection } from "./connection.js";
import type { Linkhall } from "./hall.js";
import { readMatchId } from "./ids.js";
import { randomText } from "./random.js";
import type { RetryOptions } from "./retries.js";
import { type Abortable, queried, signalApart } from "./signals.js";
import { type FollowOptions, type Store, follow } from "./store/store.js";

export interface JoinOptions extends Keyed, Abortable, Omit<Api.NewPlayer, "name"> {}

export interface RematchOptions extends Abortable {
  /** Moves the seats on, so that the next player begins. */
  rotate?: boolean;
}

export interface UpdatesOptions extends RetryOptions {
  /** The version after which to begin. By default, the present one. */
  after?: number;
  /** Gives each view your `actions`. */
  actions?: boolean;
  /** Keeps it open after the match's end, for chat and a rematch. */
  pastEnd?: boolean;
  /** Gets the match's time every 15 s, for countdowns. */
  onPing?: (now: string) => void;
  /** Gets the ids of those who are present, at once and on each change. */
  onPresence?: (present: string[]) => void;
}

export class Handle<Token extends string | undefined = string | undefined> {
  readonly #client: Connection;
  readonly #route: string;

  constructor(
    readonly hall: Linkhall,
    readonly id: string,
    readonly token: Token,
    /** For whom a group's key acts. */
    readonly member?: string,
  ) {
    this.#client = hall.client(token, member);
    // One spelling, so that a proxy that routes by the id keeps the match on one node.
    this.#route = `matches/${readMatchId(id) ?? encodeURIComponent(id)}`;
  }

  /** The match now, or right after the version `at`. After the end, as any `seat` saw it. */
  view(query?: QueryOf<"get_match"> & Abortable): Promise<Api.View> {
    return this.#client.get(this.#route, queried(query));
  }

  /** A store that keeps the match up to date, for a front end to draw from. */
  follow(options: FollowOptions = {}): Store {
    const own = () => (this as { spectator_token?: string }).spectator_token;
    const { signal = this.#client.signal, spectatorToken = own } = options;
    return follow(this, { signal, spectatorToken });
  }

  async actions({ signal }: Abortable = {}): Promise<Api.Action[]> {
    return (await this.#client.get<Api.ActionList>(`${this.#route}/actions`, { signal })).actions;
  }

  /** Sends an action, with the fields that its `fill` names. */
  send(action: Api.Action, fields?: AnyOf<Api.Command> & SendOptions): Promise<Api.Update>;
  /** Sends a command by its type, as in `send("table.chat", { text: "Hi" })`. */
  send<T extends Api.Command["type"]>(type: T, ...fields: FieldsArgument<T>): Promise<Api.Update>;
  /** Sends a whole command. */
  send(
    command: Api.Command | Unlisted<{ type: string }>,
    options?: SendOptions,
  ): Promise<Api.Update>;
  async send(command: string | { type: string } | Api.Action, options?: SendOptions) {
    const [signal, { idempotencyKey, withActions, ...fields }] = signalApart(options);
    const call = { idempotencyKey, signal, query: { actions: withActions || undefined } };
    return this.#client.post<Api.Update>(
      `${this.#route}/commands`,
      commandOf(command, fields),
      call,
    );
  }

  start({ signal }: Abortable = {}): Promise<Api.Update> {
    return this.send("table.start", { signal });
  }

  /** Takes a seat. The entropy is random, but in a sandbox, which must stay repeatable. */
  async join(name: string, options: JoinOptions = {}): Promise<Seat> {
    const { idempotencyKey, signal, ...fields } = options;
    if (fields.entropy === undefined && !(await this.view({ signal })).sandbox) {
      // With the caller's key, a repeat must be the very same request.
      // Beside a group's key it need not be secret, so that one is mixed in.
      const secret = fields.member ? `${this.token} ${this.id} ${fields.member} ` : "";
      fields.entropy = idempotencyKey
        ? (await import("./entropy.js")).entropyFrom(secret + idempotencyKey)
        : randomText();
    }
    return this.#seat("players", { name, ...fields }, { idempotencyKey, signal });
  }

  replaceToken(player: string, { signal }: Abortable = {}): Promise<Seat> {
    return this.#seat(`players/${encodeURIComponent(player)}/token`, undefined, { signal });
  }

  /** New invite and spectator tokens. The old ones stop working. */
  replaceInvite({ signal }: Abortable = {}): Promise<Api.InviteTokens> {
    return this.#client.post(`${this.#route}/invite`, undefined, { signal });
  }

  /** The one that works now, for the host or a player who is still at the table. */
  async fetchSpectatorToken({ signal }: Abortable = {}): Promise<string> {
    const route = `${this.#route}/spectator-token`;
    return (await this.#client.get<Api.SpectatorToken>(route, { signal })).spectator_token;
  }

  /** Has a browser told when this token's player is to move. It takes a `PushSubscription`. */
  subscribeToPush(
    subscription: Api.PushSubscription | { endpoint: string; toJSON(): object },
    { lang, signal }: { lang?: string } & Abortable = {},
  ): Promise<void> {
    const fields = "toJSON" in subscription ? subscription.toJSON() : subscription;
    return this.#client.put(`${this.#route}/push`, { lang, ...fields }, { signal });
  }

  unsubscribeFromPush(endpoint: string, { signal }: Abortable = {}): Promise<void> {
    return this.#client.delete(`${this.#route}/push`, { query: { endpoint }, signal });
  }

  /** The ids of those who are present. Asking keeps this token's player present for 30 s. */
  async presence(options?: RetryOptions): Promise<string[]> {
    return (await this.#client.get<Api.Presence>(`${this.#route}/presence`, options)).present;
  }

  /** Opens the rematch, or finds the one that is open. This token works there too. */
  rematch(
    rules?: Api.Rules | Unlisted<{ game: string }>,
    options?: RematchOptions,
  ): Promise<Handle<Token>>;
  rematch(sameGame: undefined, options: AnyOf<Api.Rules> & RematchOptions): Promise<Handle<Token>>;
  rematch<S extends string>(
    game: NoLiteral<S>,
    options?: AnyOf<Api.Rules> & RematchOptions,
  ): Promise<Handle<Token>>;
  rematch<G extends GameId>(
    game: G,
    options?: OptionsOf<G> & RematchOptions,
  ): Promise<Handle<Token>>;
  async rematch(game?: string | object, given?: RematchOptions) {
    const [signal, { rotate, ...options }] = signalApart(given);
    if (Object.keys(options).length) game ??= (await this.view({ signal })).rules;
    const rules = (game === undefined ? null : rulesOf(game, options)) as Api.Rules | null;
    const { match } = await this.send("table.rematch", {
      rules,
      rotate: rotate || undefined,
      signal,
    });
    return new Handle(this.hall, `${match.next_match}`, this.token, this.member);
  }

  /** A page of the history. With `wait`, a long poll. */
  events(options: QueryOf<"list_events"> & RetryOptions = {}): Promise<Api.Update> {
    const { retrySeconds, onRetry, signal, ...query } = options;
    return this.#client.get(`${this.#route}/events`, { query, retrySeconds, onRetry, signal });
  }

  /** Every event so far. */
  async *history({ after = 0, signal }: { after?: number } & Abortable = {}): AsyncGenerator<
    Api.Event,
    void
  > {
    for (;;) {
      const { events, match } = await this.events({ after, limit: 1000, signal });
      yield* events;
      after += events.length;
      if (after >= match.version) return;
    }
  }

  /** The match now, then an update for each change until its end, with no gap across a restart. */
  async *updates(options: UpdatesOptions = {}): AsyncGenerator<Api.Update, void> {
    const { after, actions, pastEnd, onPing, onPresence, ...retry } = options;
    const query = { after, actions, presence: onPresence && true };
    const messages = this.#client.stream(`${this.#route}/stream`, { ...retry, query });
    for await (const { event, data } of messages) {
      if (event === "ping") onPing?.(JSON.parse(data).now);
      if (event === "presence") onPresence?.(JSON.parse(data).present);
      if (event !== "message") continue;
      const update: Api.Update = JSON.parse(data);
      const over = update.match.result && update.cursor === update.match.version;
      query.after = update.cursor ?? query.after;
      yield update;
      if (over && !pastEnd) return;
    }
  }

  /** The story or transcript, by default as Markdown. */
  notes(query?: QueryOf<"get_notes"> & Abortable): Promise<File> {
    return this.#client.download(`${this.#route}/notes`, queried(query));
  }

  /** The server's signature under the history so far, or up to the version `at`. */
  receipt(query?: QueryOf<"get_receipt"> & Abortable): Promise<Api.Receipt> {
    return this.#client.get(`${this.#route}/receipt`, queried(query));
  }

  /** The whole record of a match that is over, for `linkhall verify`. */
  audit({ signal }: Abortable = {}): Promise<File> {
    return this.#client.download(`${this.#route}/audit`, { signal });
  }

  /** One HTML page for whoever must judge the match. */
  report(options?: QueryOf<"get_report"> & Abortable): Promise<File> {
    return this.#client.download(`${this.#route}/report`, queried(options));
  }

  /** Saves the report, and gives its path. A browser downloads it. */
  async saveReport(path = ".", options?: QueryOf<"get_report"> & Abortable): Promise<string> {
    return save(await this.report(options), path);
  }

  /** Saves the notes as .md, .html, .epub or .json, and gives their path. A browser downloads them. */
  async saveNotes(path = ".", query?: QueryOf<"get_notes"> & Abortable): Promise<string> {
    const format = query?.format ?? notesFormat((await isFolder(path)) ? "" : path);
    return save(await this.notes({ ...query, format }), path);
  }

  /** Saves the audit, with any receipts in it, and gives its path. A browser downloads it. */
  async saveAudit(
    path = ".",
    receipts: readonly { note: string }[] = [],
    options?: Abortable,
  ): Promise<string> {
    return save(await withReceipts(await this.audit(options), receipts), path);
  }

  /** Saves a receipt, for `linkhall verify --receipt`, and gives its path. */
  async saveReceipt(path = ".", query?: QueryOf<"get_receipt"> & Abortable): Promise<string> {
    return save(await this.#client.download(`${this.#route}/receipt`, queried(query)), path);
  }

  async #seat(route: string, body: object | undefined, call: Keyed & Abortable): Promise<Seat> {
    const path = `${this.#route}/${route}`;
    return new Seat(this.hall, this.id, await this.#client.post(path, body, call));
  }
}

export interface Match extends Readonly<Omit<Api.MatchTokens, "id">> {}

/** A match, as its host sees it. */
export class Match extends Handle<string> {
  constructor(hall: Linkhall, tokens: Api.MatchTokens, groupKey?: string) {
    super(hall, tokens.id, groupKey ?? tokens.host_token);
    adopt(this, tokens);
  }

  /** Seats a player, who may send the host's commands only if `host` is true. */
  override join(name: string, options: JoinOptions & { host?: boolean } = {}): Promise<Seat> {
    const { host, ...rest } = options;
    if (rest.member != null) {
      if (host) throw new TypeError("A member cannot be a host, since the group is.");
      return super.join(name, rest);
    }
    return this.hall.match(this.id, host ? this.host_token : this.invite_token).join(name, rest);
  }

  /** New invite and spectator tokens, which this handle uses from now on. */
  override async replaceInvite(options?: Abortable): Promise<Api.InviteTokens> {
    const tokens = await super.replaceInvite(options);
    const { invite_token, spectator_token } = tokens;
    Object.assign(this, { invite_token, spectator_token });
    return tokens;
  }
}

export interface Seat extends Readonly<Omit<Api.PlayerTokens, "token">> {}

/** A match, as one player sees it. `seat` is as on joining; seats can move until the start. */
export class Seat extends Handle<string> {
  constructor(hall: Linkhall, id: string, tokens: Api.PlayerTokens) {
    super(hall, id, tokens.token);
    adopt(this, tokens);
  }
}

/** Copies a reply's fields. One from a newer server must not hide a method. */
function adopt(handle: Handle, fields: object): void {
  Object.assign(
    handle,
    Object.fromEntries(Object.entries(fields).filter(([name]) => !(name in handle))),
  );
}
