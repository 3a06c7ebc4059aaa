// A match, as the holder of one token sees it.

import { isFolder, save } from "#files";
import type * as Api from "../linkhall.js";
import type { AnyOf, FieldsOf, GameId, Keyed, OptionsOf, QueryOf, Unlisted } from "./bodies.js";
import { commandOf, notesFormat, rulesOf } from "./bodies.js";
import { withReceipts } from "./checking.js";
import type { Connection } from "./connection.js";
import type { Linkhall } from "./hall.js";
import { readMatchId } from "./ids.js";
import { randomText } from "./random.js";
import type { RetryOptions } from "./retries.js";

export interface JoinOptions extends Keyed, Omit<Api.NewPlayer, "name"> {}

export interface UpdatesOptions extends RetryOptions {
  /** The version after which to begin. By default, the present one. */
  after?: number;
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
  view(query?: QueryOf<"get_match">): Promise<Api.View> {
    return this.#client.get(this.#route, { query });
  }

  async actions(): Promise<Api.Action[]> {
    return (await this.#client.get<Api.ActionList>(`${this.#route}/actions`)).actions;
  }

  /** Sends an action, with the fields that its `fill` names. */
  send(action: Api.Action, fields?: AnyOf<Api.Command> & Keyed): Promise<Api.Update>;
  /** Sends a command by its type, as in `send("table.chat", { text: "Hi" })`. */
  send<T extends Api.Command["type"]>(
    type: T,
    ...fields: {} extends FieldsOf<T> ? [(FieldsOf<T> & Keyed)?] : [FieldsOf<T> & Keyed]
  ): Promise<Api.Update>;
  /** Sends a whole command. */
  send(command: Api.Command | Unlisted<{ type: string }>, options?: Keyed): Promise<Api.Update>;
  async send(
    command: string | { type: string } | Api.Action,
    { idempotencyKey, ...fields }: Keyed = {},
  ) {
    const body = commandOf(command, fields);
    return this.#client.post<Api.Update>(`${this.#route}/commands`, body, { idempotencyKey });
  }

  start(): Promise<Api.Update> {
    return this.send("table.start");
  }

  /** Takes a seat. The entropy is random, but in a sandbox, which must stay repeatable. */
  async join(name: string, { idempotencyKey, ...fields }: JoinOptions = {}): Promise<Seat> {
    if (fields.entropy === undefined && !(await this.view()).sandbox) {
      // With the caller's key, a repeat must be the very same request.
      // Beside a group's key it need not be secret, so that one is mixed in.
      const secret = fields.member ? `${this.token} ${this.id} ${fields.member} ` : "";
      fields.entropy = idempotencyKey
        ? (await import("./entropy.js")).entropyFrom(secret + idempotencyKey)
        : randomText();
    }
    return this.#seat("players", { name, ...fields }, idempotencyKey);
  }

  replaceToken(player: string): Promise<Seat> {
    return this.#seat(`players/${encodeURIComponent(player)}/token`);
  }

  /** New invite and spectator tokens. The old ones stop working. */
  replaceInvite(): Promise<Api.InviteTokens> {
    return this.#client.post(`${this.#route}/invite`, undefined);
  }

  /** The ids of those who are present. Asking keeps this token's player present for 30 s. */
  async presence(options?: RetryOptions): Promise<string[]> {
    return (await this.#client.get<Api.Presence>(`${this.#route}/presence`, options)).present;
  }

  /** Opens the rematch, or finds the one that is open. This token works there too. */
  rematch(rules?: Api.Rules | Unlisted<{ game: string }>): Promise<Handle<Token>>;
  rematch(sameGame: undefined, options: AnyOf<Api.Rules>): Promise<Handle<Token>>;
  rematch<G extends GameId>(game: G, options?: OptionsOf<G>): Promise<Handle<Token>>;
  async rematch(game?: string | object, options?: object) {
    if (options) game ??= (await this.view()).rules;
    const rules = (game === undefined ? null : rulesOf(game, options)) as Api.Rules | null;
    const { match } = await this.send("table.rematch", { rules });
    return new Handle(this.hall, `${match.next_match}`, this.token, this.member);
  }

  /** A page of the history. With `wait`, a long poll. */
  events(options: QueryOf<"list_events"> & RetryOptions = {}): Promise<Api.Update> {
    const { retrySeconds, onRetry, signal, ...query } = options;
    return this.#client.get(`${this.#route}/events`, { query, retrySeconds, onRetry, signal });
  }

  /** Every event so far. */
  async *history({ after = 0 } = {}): AsyncGenerator<Api.Event, void> {
    for (;;) {
      const { events, match } = await this.events({ after, limit: 1000 });
      yield* events;
      after += events.length;
      if (after >= match.version) return;
    }
  }

  /** The match now, then an update for each change until its end, with no gap across a restart. */
  async *updates(options: UpdatesOptions = {}): AsyncGenerator<Api.Update, void> {
    const { after, pastEnd, onPing, onPresence, ...retry } = options;
    const query = { after, presence: onPresence && true };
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
  notes(query?: QueryOf<"get_notes">): Promise<File> {
    return this.#client.download(`${this.#route}/notes`, { query });
  }

  /** The server's signature under the history so far, or up to the version `at`. */
  receipt(query?: QueryOf<"get_receipt">): Promise<Api.Receipt> {
    return this.#client.get(`${this.#route}/receipt`, { query });
  }

  /** The whole record of a match that is over, for `linkhall verify`. */
  audit(): Promise<File> {
    return this.#client.download(`${this.#route}/audit`);
  }

  /** Saves the notes as .md, .html or .json, and gives their path. A browser downloads them. */
  async saveNotes(path = ".", query?: QueryOf<"get_notes">): Promise<string> {
    const format = query?.format ?? notesFormat((await isFolder(path)) ? "" : path);
    return save(await this.notes({ ...query, format }), path);
  }

  /** Saves the audit, with any receipts in it, and gives its path. A browser downloads it. */
  async saveAudit(path = ".", receipts: readonly { note: string }[] = []): Promise<string> {
    return save(await withReceipts(await this.audit(), receipts), path);
  }

  /** Saves a receipt, for `linkhall verify --receipt`, and gives its path. */
  async saveReceipt(path = ".", query?: QueryOf<"get_receipt">): Promise<string> {
    return save(await this.#client.download(`${this.#route}/receipt`, { query }), path);
  }

  async #seat(route: string, body?: object, idempotencyKey?: string): Promise<Seat> {
    const path = `${this.#route}/${route}`;
    return new Seat(this.hall, this.id, await this.#client.post(path, body, { idempotencyKey }));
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
  override async replaceInvite(): Promise<Api.InviteTokens> {
    const tokens = await super.replaceInvite();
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
