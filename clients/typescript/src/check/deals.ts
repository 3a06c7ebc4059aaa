// Whose entropy went into the dice, and the first deal that they give in each game.

import type { GameId } from "../bodies.js";
import type { StoredEvent } from "./chain.js";
import { Dice } from "./dice.js";
import type { Findings } from "./findings.js";

type Data = StoredEvent["data"];

/** Later rules may deal in another way. */
const NEWEST_RULES = 3;

const LINKO_VALUES = "1 2 3 4 5 6 7 8 9 10 11 12 13 X".split(" ");
const LINKO_DECK = LINKO_VALUES.flatMap((value) =>
  Array<string>(value === "X" ? 5 : 8).fill(value),
);
const RISE_RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ");
const RISE_DECK = [..."SHDC"].flatMap((suit) => RISE_RANKS.map((rank) => rank + suit));

/** The type of a game's first shuffled event, and the fields that it must have. */
type Dealer = (dice: Dice, seats: number, created: Data) => Data;

const DEALERS: Record<GameId, Dealer> = {
  linko,
  rise,
  "links-original": links,
  "links-negative": links,
  "links-blitz": links,
  "links-cross": links,
  "links-cruel": links,
  "links-speedy": links,
  "links-storm": links,
};

export interface Start {
  event: StoredEvent;
  /** By seat, each with the version that gave it. */
  entropy: { player: string; text: string; version: number }[];
}

export function startOf(events: readonly StoredEvent[]): Start | undefined {
  const given = new Map<string, Start["entropy"][number]>();
  for (const event of events) {
    const { data, version } = event;
    const { type, player } = data;
    if (type === "table.joined") given.set(player, { player, text: data.entropy ?? "", version });
    if (type === "table.entropy_given") given.set(player, { player, text: data.text, version });
    if (type === "table.started") {
      const order: string[] = Array.isArray(data.order) ? data.order : [];
      return { event, entropy: order.flatMap((seated) => given.get(seated) ?? []) };
    }
  }
}

export function checkDeal(
  secret: string,
  events: readonly StoredEvent[],
  start: Start | undefined,
): Findings["deal"] {
  if (!start) return { result: "unchecked", reason: "never_dealt" };
  const created = events[0]!.data;
  const { rules, sandbox } = created.settings ?? {};
  const [, dealer] = Object.entries(DEALERS).find(([game]) => game === rules?.game) ?? [];
  if (!dealer) return { result: "unchecked", reason: "unknown_game" };
  if (sandbox?.stack?.length) return { result: "unchecked", reason: "stacked" };
  let dealt: StoredEvent | undefined;
  try {
    const entropy = start.entropy.map(({ text }) => text);
    const expected = dealer(new Dice(secret, entropy), entropy.length, created);
    dealt = events.find(({ data }) => data.type === expected.type);
    if (dealt && holds(dealt.data, expected)) {
      const reason = sandbox ? "follows_in_sandbox" : "follows";
      return { result: "passed", reason, version: dealt.version };
    }
  } catch {
    // No server stores events from which nothing can be dealt.
  }
  const newer = (start.event.rules_version ?? 1) > NEWEST_RULES;
  if (newer) return { result: "unchecked", reason: "newer_rules" };
  return { result: "failed", reason: "other_deal", version: (dealt ?? start.event).version };
}

function linko(dice: Dice, seats: number): Data {
  const deck = dice.shuffle(LINKO_DECK);
  const inOrder = (a: string, b: string) => LINKO_VALUES.indexOf(a) - LINKO_VALUES.indexOf(b);
  const hands = Array.from({ length: seats }, () => deck.splice(0, 13).sort(inOrder));
  return { type: "linko.dealt", hands, row: deck.slice(0, 6), pile: deck.slice(6) };
}

function rise(dice: Dice): Data {
  const deck = dice.shuffle(RISE_DECK);
  return { type: "rise.dealt", hands: [deck.slice(0, 3), deck.slice(3, 6)], deck: deck.slice(6) };
}

function links(dice: Dice, _seats: number, { material, settings }: Data): Data {
  const cards: Record<string, string>[] = material.cards;
  const pairs = ["green", "red"].flatMap((colour) => {
    const wanted: number = settings.rules[colour] ?? 0;
    const own = wanted ? cards.filter((card) => card.colour === colour) : [];
    const faces = dice.shuffle(
      own.flatMap((card) => [
        { text: card.front, colour, check: card.front_check || null },
        { text: card.back, colour, check: card.back_check || null },
      ]),
    );
    return own.slice(0, wanted).map((_, place) => faces.slice(2 * place, 2 * place + 2));
  });
  return { type: "links.shuffled", deck: dice.shuffle(pairs).map((faces, id) => ({ id, faces })) };
}

/** Whether a value is as expected, but for further fields. */
function holds(found: any, expected: unknown): boolean {
  if (typeof expected !== "object" || expected === null) return found === expected;
  if (Array.isArray(expected) && found?.length !== expected.length) return false;
  return Object.entries(expected).every(([name, value]) => holds(found?.[name], value));
}
