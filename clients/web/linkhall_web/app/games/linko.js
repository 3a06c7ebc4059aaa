// Linko: your hand, the stacks, the row and the pile.

import { listed, t, tc, tn } from "../language.js";
import { act, html, keyed, nothing, onDemand } from "../page.js";
import { button } from "../parts/frame.js";
import { hourglass } from "../parts/hourglass.js";
import { bold, inHand } from "../parts/players.js";

/** @import * as Api from "linkhall" */
/** @import { Table } from "../table.js" */
/** @typedef {Api.LinkoState["row"][number]} Card */

const JOKER = "X";
const series = onDemand(() => import("./linko-series.js"));

/** @param {Table} table */
const isSeries = ({ view: { rules } }) => rules.game === "linko" && rules.series;

/** @param {"above" | "below"} place @returns {(table: Table, state: Api.LinkoState) => unknown} */
const scores = (place) => (table, state) =>
  isSeries(table) && state.deal_scores.length
    ? series()?.seriesScores(table, state, place)
    : nothing;

/** @param {Card} card */
const nameOf = (card) => (card === JOKER ? t("joker") : card);

/** Jokers come last in a set, and are worth 14 alone. @param {Card[]} set */
const valueOf = (set) => (set[0] === JOKER ? 14 : Number(set[0]));

/** In digits, a count would run into the cards' value. @param {number} count From 2 to 8. */
const spelt = (count) =>
  [
    tc("cards", "two"),
    tc("cards", "three"),
    tc("cards", "four"),
    tc("cards", "five"),
    tc("cards", "six"),
    tc("cards", "seven"),
    tc("cards", "eight"),
  ][count - 2];

/** As in "two 11s and one joker". @param {Card[]} set */
function inWords(set) {
  const jokers = set.filter((card) => card === JOKER).length;
  const others = set.length - jokers;
  const parts = [
    others &&
      tn("one {value}", "{count} {value}s", others, { count: spelt(others), value: set[0] }),
    jokers && tn("one joker", "{count} jokers", jokers, { count: spelt(jokers) }),
  ];
  return listed(parts.filter((part) => part !== 0));
}

/** @param {Card} card */
const cardFace = (card) => html`<span class="number-card value-${card}"><b>${card}</b></span>`;

/** @param {Card[]} set */
const fan = (set) =>
  html`<span class="fan" role="img" aria-label=${inWords(set)} .style=${`--cards: ${set.length}`}>${set.map(cardFace)}</span>`;

/** @param {Table} table @param {Api.LinkoState} state */
function prompt(table, { phase, to_act, turn, snatch }) {
  const yours = to_act === table.seat;
  const name = table.name(to_act);
  if (!snatch)
    return yours
      ? t("Play one or more cards of a value.")
      : t("{name} is choosing cards.", { name });
  const set = inWords(snatch.cards);
  if (phase === "snatch") {
    const victim = table.name(snatch.victim);
    return yours
      ? t("You snatched {victim}’s {set}. Take the set?", { victim, set })
      : t("{name} may take {victim}’s {set}.", { name, victim, set });
  }
  if (phase === "reclaim") {
    return yours
      ? t("{name} does not want your {set}. Take the set back?", { name: table.name(turn), set })
      : t("{name} may take {set} back.", { name, set });
  }
  const n = snatch.draws_left;
  return yours
    ? tn("Draw {n} card from the row or the pile.", "Draw {n} cards from the row or the pile.", n)
    : tn("{name} draws {n} card.", "{name} draws {n} cards.", n, { name });
}

/** @param {Table} _ @param {Api.LinkoState} state @param {number} seat */
function seat(_, { stacks, hand_sizes, deal_scores, phase }, seat) {
  const stack = stacks[seat];
  const top = stack.at(-1);
  const laid = stack.flat().length;
  const earlier = deal_scores.reduce((sum, scores) => sum + scores[seat], 0);
  return html`<div class="stack-top">
      ${top ? keyed(stack.length, fan(top)) : html`<span class="no-set">${t("No set")}</span>`}
    </div>
    <span class="counts"><span>${tn("{n} laid", "{n} laid", laid, bold(laid))}</span> <span>${inHand(hand_sizes[seat])}</span></span>
    ${stack.length > 1 ? html`<small class="under">${t("under it: {set}", { set: inWords(stack[stack.length - 2]) })}</small>` : nothing}
    ${deal_scores.length && phase !== "over" ? html`<small class="earlier">${t("earlier deals: {score}", { score: earlier })}</small>` : nothing}`;
}

/** @param {Table} table @param {Api.LinkoState} state */
function board(table, { row, pile_size, discards, snatch, phase, step, deal }) {
  const drawing = table.can("linko.draw");
  /** @param {Card | null} card */
  const draw = (card) => act(() => table.send({ type: "linko.draw", card, step }));
  return html`${
    snatch && phase !== "draw"
      ? html`<div class="snatched"><span class="caption">${t("Snatched from {name}", { name: table.name(snatch.victim) })}</span>${fan(snatch.cards)}</div>`
      : nothing
  }
    <div class="market ${drawing ? "open" : ""}" role="group" aria-label=${t("The pile and the row")}>
      <button type="button" class="pick" aria-label=${t("Draw from the pile of {size}", { size: pile_size })}
        ?disabled=${!drawing || !pile_size} @click=${draw(null)}>
        <span class="number-card back"><b>${pile_size}</b></span>
      </button>
      ${row.map(
        (
          card,
        ) => html`<button type="button" class="pick" aria-label=${card === JOKER ? t("Draw the joker") : t("Draw the {value}", { value: card })}
          ?disabled=${!drawing} @click=${draw(card)}>${keyed(card, cardFace(card))}</button>`,
      )}
    </div>
    <p class="caption">
      ${isSeries(table) ? `${t("Deal {number} of {last}", { number: deal, last: table.view.players.length })} · ` : ""}${tn("{n} in the pile", "{n} in the pile", pile_size)}
      · ${tn("{n} discarded", "{n} discarded", discards.length)}
    </p>`;
}

/**
 * The first tap on a value takes all its cards. Further taps put one back, or add it again.
 * @param {Card[]} hand @param {Set<number>} picked @param {number} index
 */
function toggle(hand, picked, index) {
  if (picked.delete(index)) return;
  const card = hand[index];
  if (card === JOKER || [...picked].some((other) => hand[other] === card)) {
    picked.add(index);
    return;
  }
  hand.forEach((other, at) => {
    if (other === card) picked.add(at);
    else if (other !== JOKER) picked.delete(at);
  });
}

/** @param {Table} table @param {Api.LinkoState} state */
function dock(table, state) {
  const { hand, step } = state;
  if (!hand) return nothing;
  const picked = table.picks("hand", hand.join(), () => /** @type {Set<number>} */ (new Set()));
  const cards = hand.filter((_, index) => picked.has(index));
  return html`<div class="hand" role="group" aria-label=${t("Your hand")}>
      ${hand.map(
        (card, index) => html`<button type="button" class="pick" aria-label=${nameOf(card)}
          aria-pressed=${picked.has(index)} ?disabled=${table.past}
          @click=${act(() => toggle(hand, picked, index))}>${cardFace(card)}</button>`,
      )}
    </div>
    ${
      table.past
        ? nothing
        : html`<div class="row centred">
          ${
            table.can("linko.snatch")
              ? [
                  button(
                    t("Take into my hand"),
                    () => table.send({ type: "linko.snatch", take: true, step }),
                    "primary",
                  ),
                  button(t("Leave it"), () =>
                    table.send({ type: "linko.snatch", take: false, step }),
                  ),
                ]
              : table.can("linko.reclaim")
                ? [
                    button(
                      t("Take it back"),
                      () => table.send({ type: "linko.reclaim", take_back: true, step }),
                      "primary",
                    ),
                    button(t("Discard and draw"), () =>
                      table.send({ type: "linko.reclaim", take_back: false, step }),
                    ),
                  ]
                : playButton(table, state, cards)
          }
        </div>`
    }`;
}

/** @param {Table} table @param {Api.LinkoState} state @param {Card[]} cards */
function playButton(table, { stacks, step, hand }, cards) {
  const victims = stacks.flatMap((stack, seat) => {
    const top = stack.at(-1);
    const beaten = top?.length === cards.length && valueOf(top) < valueOf(cards);
    return beaten && seat !== table.seat && cards.length !== hand?.length ? [seat] : [];
  });
  const yourTurn = table.can("linko.play");
  let label = yourTurn ? t("Pick your cards") : t("Wait for your turn");
  if (table.can("linko.draw")) label = t("Draw from the table");
  if (yourTurn && cards.length) label = t("Play {set}", { set: inWords(cards) });
  return html`<button type="button" class="button primary" ?disabled=${!yourTurn || !cards.length}
      @click=${act(() => table.send({ type: "linko.play", cards, step }))}>${label}</button>
    ${yourTurn && victims.length ? html`<span class="flag">${t("Snatches from {names}", { names: table.names(victims) })}</span>` : nothing}`;
}

/** @type {import("./game.js").Game<Api.LinkoState>} */
export const linko = {
  family: "linko",
  howTo: () => [
    t(
      "On your turn, lay any number of cards of one value on your stack. A joker (X) joins any set, and alone beats a 13.",
    ),
    t("If someone’s top set has as many cards as yours but a lower value, you snatch it."),
    t(
      "Take it, and they draw as many new cards. Or leave it: they take it back, or discard it and draw.",
    ),
    t(
      "The deal ends when a hand is empty or no card is left to draw. Each card in your stack is a point, and each in your hand costs one.",
    ),
  ],
  timer(table, { ends_at }) {
    const { rules } = table.view;
    const seconds = rules.game === "linko" && rules.turn_seconds;
    return seconds ? hourglass(table, t("Time for this move"), seconds, ends_at) : nothing;
  },
  prompt,
  seat,
  breakdown({ view }, { stacks, hand_sizes, deal_scores }, seat) {
    const [laid, held] = [stacks[seat].flat().length, hand_sizes[seat]];
    const last = `${tn("{n} laid", "{n} laid", laid)}, ${tn("{n} in hand", "{n} in hand", held)}`;
    // A resignation ends the match in a deal that has yet to be scored.
    const earlier = view.result?.reason === "others_left" ? deal_scores : deal_scores.slice(0, -1);
    const score = earlier.reduce((sum, scores) => sum + scores[seat], 0);
    return earlier.length ? t("{last}, and {score} from earlier deals", { last, score }) : last;
  },
  banner: scores("above"),
  board,
  desk: scores("below"),
  dock,
};
