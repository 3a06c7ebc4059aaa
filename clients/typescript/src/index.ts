// The client of the Linkhall game server: handles that carry a token, over the API's own types.

export type * from "../linkhall.js";
export { unlisted } from "./bodies.js";
export type {
  CommandOf,
  GameId,
  GroupSettings,
  Keyed,
  RulesOf,
  SendOptions,
  Settings,
  Unlisted,
} from "./bodies.js";
export type * from "./check/findings.js";
export { checkAudit, checkReceipt, saveFile, withReceipts } from "./checking.js";
export type { Call, Connection, ConnectionOptions } from "./connection.js";
export { LinkhallError } from "./errors.js";
export type { Group } from "./group.js";
export { Linkhall } from "./hall.js";
export type {
  Handle,
  JoinOptions,
  Match,
  RematchOptions,
  Seat,
  UpdatesOptions,
} from "./handles.js";
export { readMatchId } from "./ids.js";
export { randomText } from "./random.js";
export type { RetryOptions } from "./retries.js";
export type { Abortable } from "./signals.js";
export type { Snapshot } from "./store/snapshot.js";
export type { FollowOptions, Store } from "./store/store.js";
export { type ViewOf, allows, isGame } from "./views.js";
