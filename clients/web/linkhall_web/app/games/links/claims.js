// The words under review, each with its challenge, vote or verdict.

import { isolated, t, tc } from "../../language.js";
import { html, keyed, nothing } from "../../page.js";
import { button } from "../../parts/frame.js";
import { hourglass } from "../../parts/hourglass.js";
import { icon } from "../../parts/icons.js";
import { marker } from "../../parts/players.js";
import { term } from "./faces.js";

/** @import * as Api from "linkhall" */
/** @import { Table } from "../../table.js" */
/** @import { LinksRules, LinksState } from "./mode.js" */

/** @param {Table} table @param {LinksState} state @param {LinksRules} rules */
export function claims(table, state, rules) {
  const queued = state.claims.filter(({ status }) => status === "queued").map(({ seat }) => seat);
  const open = state.claims.filter(({ status }) => status !== "queued");
  if (!open.length) return nothing;
  return html`<div class="claims" tabindex="0" role="group" aria-label=${t("Words under review")}>
    ${open.map((claim) => keyed(claim.id, review(table, state, rules, claim)))}
    ${queued.length ? html`<p class="quiet">${t("Next in line: {names}", { names: table.names(queued) })}</p>` : nothing}
  </div>`;
}

/** @param {Table} table @param {LinksState} state @param {LinksRules} rules @param {Api.ClaimView} claim */
function review(table, state, rules, claim) {
  const voting = claim.status === "voting";
  const seconds = voting ? rules.vote_seconds : rules.objection_seconds;
  const name = table.name(claim.seat);
  const negative = state.game === "links-negative";
  return html`<article class="claim ${claim.status}" aria-label=${t("{name}’s word", { name })}>
    <div class="claim-top">
      ${marker(table, claim.seat)}
      <div>
        <small>${voting ? t("{name} is challenged on", { name }) : t("{name} shouts", { name })}</small>
        <strong dir="auto">${claim.word ?? t("a word, aloud")}</strong>
      </div>
      ${hourglass(table, voting ? t("Time to vote") : t("Time to challenge"), seconds, claim.ends_at)}
    </div>
    <p class="terms" ?hidden=${Boolean(claim.advice)}>${negative ? html`<b>${t("None of")}</b>` : nothing}${claim.faces?.map(term)}</p>
    ${claim.advice ? advice(claim.advice) : nothing} ${tally(table, claim)}
    <div class="row">${opinions(table, state, rules, claim)}</div>
  </article>`;
}

const ICONS = /** @type {const} */ ({ yes: "tick", no: "close", unknown: "help" });

/** Time is short, so only an objection shows its reason. @param {Api.RefereeVerdict[]} verdicts */
function advice(verdicts) {
  // A "yes" speaks for the word, in Negative too.
  const labels = {
    yes: tc("advice", "fine"),
    no: tc("advice", "wrong"),
    unknown: tc("advice", "not sure"),
  };
  return html`<ul class="advice" data-caption=${t("The referee advises")} aria-label=${t("The referee’s advice")}>
    ${verdicts.map(({ face, verdict, why }) => {
      const look = ICONS[verdict];
      return html`<li class=${look} title=${why}>
        ${icon(look)}
        <span><b>${isolated(face)}:</b> ${labels[verdict]}. <span class=${verdict === "no" ? "" : "unseen"}>${why}</span></span>
      </li>`;
    })}
  </ul>`;
}

/** @param {Table} table @param {Api.ClaimView} claim */
function tally(table, { status, accepted, votes }) {
  /** @param {string} label @param {number[]} seats */
  const side = (label, seats) =>
    seats.length ? html`<span><b>${label}:</b> ${table.names(seats)}</span> ` : nothing;
  const voted = (/** @type {boolean} */ way) =>
    votes.filter(({ correct }) => correct === way).map(({ seat }) => seat);
  return html`<p class="tally">
    ${status === "voting" ? [side(t("Right"), voted(true)), side(t("Wrong"), voted(false))] : side(t("Accepted"), accepted)}
  </p>`;
}

/** @param {Table} table @param {LinksState} state @param {LinksRules} rules @param {Api.ClaimView} claim */
function opinions(table, state, rules, { id: claim, seat: shouter, status, accepted, votes }) {
  if (table.can("links.judge")) {
    return [
      button(
        t("It stands"),
        () => table.send({ type: "links.judge", claim, correct: true }),
        "good",
      ),
      button(
        t("It falls"),
        () => table.send({ type: "links.judge", claim, correct: false }),
        "grave",
      ),
    ];
  }
  // `allowed` speaks of all claims at once, and Cruel reviews several.
  const { seat } = table;
  const party = ("parties" in state && state.parties.find((seats) => seats.includes(shouter))) || [
    shouter,
  ];
  if (seat === null || (!rules.shouter_votes && party.includes(seat))) return nothing;
  if (status === "voting") {
    if (!table.can("links.vote") || votes.some((vote) => vote.seat === seat)) return nothing;
    return [
      button(t("Right"), () => table.send({ type: "links.vote", claim, correct: true }), "good"),
      button(t("Wrong"), () => table.send({ type: "links.vote", claim, correct: false }), "grave"),
    ];
  }
  if (!table.can("links.accept") || seat === shouter || accepted.includes(seat)) return nothing;
  return [
    button(t("Accept"), () => table.send({ type: "links.accept", claim }), "good"),
    button(t("Challenge"), () => table.send({ type: "links.challenge", claim }), "grave"),
  ];
}
