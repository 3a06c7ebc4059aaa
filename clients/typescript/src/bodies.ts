// Turns what callers find handy into the API's bodies, and says what may go into them.

import type { Action, Command, NewMatch, Rules, Update, operations } from "../linkhall.js";
import type { Abortable } from "./signals.js";

export type GameId = Rules["game"];
export type RulesOf<G extends GameId> = Extract<Rules, { game: G }>;
export type CommandOf<T extends Command["type"]> = Extract<Command, { type: T }>;
/** What every match takes, whatever its game. */
export type Settings = Omit<NewMatch, "rules" | "group" | "metadata" | "counts">;
/** What a group's match takes. */
export type GroupSettings = Omit<NewMatch, "rules" | "group">;

export type OptionsOf<G extends GameId> = Omit<RulesOf<G>, "game">;
export type FieldsOf<T extends Command["type"]> = Omit<CommandOf<T>, "type">;
export type QueryOf<O extends keyof operations> = Omit<
  NonNullable<operations[O]["parameters"]["query"]>,
  O extends "list_group_matches" ? never : "watch" | "member"
>;

/** Any of the fields of any member of a union. */
export type AnyOf<U> = { [K in KeyIn<U>]?: ValueIn<U, K> };
type KeyIn<U> = U extends unknown ? Exclude<keyof U, "type" | "game"> : never;
type ValueIn<U, K> = U extends unknown ? U[K & keyof U] : never;

export interface Keyed {
  /** Keep it with your intent, and a program that restarts can safely repeat the call. */
  idempotencyKey?: string;
}

export interface SendOptions extends Keyed, Abortable {
  /** Gives the reply's view your `actions`. */
  withActions?: boolean;
}

/** A store's `send`, which takes what a handle's does. */
export interface Send {
  /** Sends an action, with the fields that its `fill` names. */
  (action: Action, fields?: AnyOf<Command> & SendOptions): Promise<Update>;
  /** Sends a command by its type, as in `send("table.chat", { text: "Hi" })`. */
  <T extends Command["type"]>(type: T, ...fields: FieldsArgument<T>): Promise<Update>;
  /** Sends a whole command. */
  (command: Command | Unlisted<{ type: string }>, options?: SendOptions): Promise<Update>;
}

/** It may be left out if the command needs no field. */
export type FieldsArgument<T extends Command["type"]> =
  {} extends FieldsOf<T> ? [(FieldsOf<T> & SendOptions)?] : [FieldsOf<T> & SendOptions];

/** A string that is known only when the program runs. A misspelt literal does not pass for one. */
export type NoLiteral<S extends string> = string extends S ? S : never;

declare const UNLISTED: unique symbol;
export type Unlisted<T> = T & { [UNLISTED]: true };

/** Lets through a command or rules that these types do not list, as of a game that you added. */
export function unlisted<T extends { type: string } | { game: string }>(body: T): Unlisted<T> {
  return body as Unlisted<T>;
}

// The compiler holds this to the API's list.
const SETTINGS: Record<Exclude<keyof NewMatch, "rules">, true> = {
  title: true,
  visibility: true,
  seat_recovery: true,
  expires_after_days: true,
  sandbox: true,
  host_patience_seconds: true,
  auto_pause: true,
  record_refusals: true,
  group: true,
  metadata: true,
  counts: true,
};

export function rulesOf(game: string | object, options?: object): object {
  return { ...(typeof game === "string" ? { game } : game), ...options };
}

export function newMatch(game: string | object, options: object): object {
  const pick = (settings: boolean) =>
    Object.fromEntries(Object.entries(options).filter(([name]) => name in SETTINGS === settings));
  return { rules: rulesOf(game, pick(false)), ...pick(true) };
}

export function commandOf(
  given: string | { type: string } | Action,
  fields: Record<string, unknown>,
): object {
  if (typeof given === "string") return { type: given, ...fields };
  if ("type" in given) return { ...given, ...fields };
  const missing = given.fill.filter((name) => fields[name] === undefined);
  if (missing.length) throw new TypeError(`This action needs ${missing.join(" and ")}.`);
  return { ...given.command, ...fields };
}

type Format = QueryOf<"get_notes">["format"];

const FORMATS: Record<string, Format> = {
  "": "markdown",
  ".md": "markdown",
  ".markdown": "markdown",
  ".epub": "epub",
  ".html": "html",
  ".htm": "html",
  ".json": "json",
};

export function notesFormat(path: string): Format {
  const suffix = /[^/\\](\.[^./\\]+)$/.exec(path)?.[1]?.toLowerCase() ?? "";
  if (suffix in FORMATS) return FORMATS[suffix];
  throw new TypeError(`Notes are saved as .md, .html, .epub or .json, not ${suffix}.`);
}
