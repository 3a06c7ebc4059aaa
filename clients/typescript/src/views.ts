// Questions about a view that the compiler checks. `allowed` and `game` are plain strings, since a
// server may have more games than these types list.

import type { Command, RulesView, State, View } from "../linkhall.js";
import type { GameId } from "./bodies.js";

/** A view of a match of that game. */
export type ViewOf<G extends GameId> = View & {
  game: G;
  rules: Extract<RulesView, { game: G }>;
  state: Extract<State, { game: G }> | null;
};

/** Whether the view's holder may send that command now. */
export function allows(view: View | null | undefined, type: Command["type"]): boolean {
  return view?.allowed.includes(type) ?? false;
}

/** Whether the match is of one of those games. If so, `state` and `rules` have its fields. */
export function isGame<G extends GameId>(
  view: View | null | undefined,
  ...games: [G, ...G[]]
): view is ViewOf<G> {
  return games.some((game) => game === view?.game);
}
