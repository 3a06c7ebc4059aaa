// The words under review, each with its challenge, vote or verdict.

import { isolated, t, tc, tn } from "../../language.js";
import { html, keyed, nothing } from "../../page.js";
import { button } from "../../parts/frame.js";
import { hourglass } from "../../parts/hourglass.js";
import { icon } from "../../parts/icons.js";
import { marker } from "../../parts/players.js";
import { doubt, doubtable, doubted } from "./doubts.js";
import { term } from "./faces.js";

/** @import * as Api from "linkhall" */
/** @import { Table } from "../../table.js" */
/** @import { LinksRules, LinksState } from "./mode.js" */

/** @param {Table} table @param {LinksState} state @param {LinksRules} rules */
export function claims(table, state, rules) {
  const queued = state.claims.filter(({ status }) => status === "queued").map(({ seat }) => seat);
  const open = state.claims.filter(({ status }) => status !== "queued");
  if (!open.length) return nothing;
  // Cruel's words are all for the same cards, so those are named once, and each word takes one line.
  const sideBySide = state.game === "links-cruel";
  return html`${
    sideBySide
      ? html`<p class="terms">
          <b>${tn("{n} word under review", "{n} words under review", open.length)}</b>
          ${open.some((claim) => mayAccept(table, state, rules, claim)) ? doubtable(table, state, state.cards) : state.cards.map(term)}
        </p>`
      : nothing
  }
  <div class="claims ${sideBySide ? "side-by-side" : ""}" tabindex="0" role="group" aria-label=${t("Words under review")}>
    ${open.map((claim) => keyed(claim.id, review(table, state, rules, claim)))}
    ${queued.length ? html`<p class="quiet">${t("Next in line: {names}", { names: table.names(queued) })}</p>` : nothing}
  </div>`;
}

/** @param {Table} table @param {LinksState} state @param {LinksRules} rules @param {Api.ClaimView} claim */
function review(table, state, rules, claim) {
  const voting = claim.status === "voting";
  const seconds = voting ? rules.vote_seconds : rules.objection_seconds;
  const name = table.name(claim.seat);
  return html`<article class="claim ${claim.status}" aria-label=${t("{name}’s word", { name })}>
    <div class="claim-top">
      ${marker(table, claim.seat)}
      <div>
        <small>${voting ? t("{name} is challenged on", { name }) : t("{name} shouts", { name })}</small>
        <strong dir="auto">${claim.word ?? t("a word, aloud")}</strong>
      </div>
      ${hourglass(table, voting ? t("Time to vote") : t("Time to challenge"), seconds, claim.ends_at)}
    </div>
    ${faces(table, state, rules, claim)}
    ${doubt(table, rules, claim)} ${tally(table, claim)}
    <div class="row">${opinions(table, state, rules, claim)}</div>
  </article>`;
}

/** Whoever may challenge can first pick the face that they doubt. The advice names each face, so
 * it takes their place.
 * @param {Table} table @param {LinksState} state @param {LinksRules} rules @param {Api.ClaimView} claim */
function faces(table, state, rules, claim) {
  const all = claim.faces ?? [];
  const cruel = state.game === "links-cruel";
  const picks = !cruel && !table.can("links.judge") && mayAccept(table, state, rules, claim);
  const shown = picks ? doubtable(table, state, all) : all.map(term);
  const noneOf = state.game === "links-negative" ? html`<b>${t("None of")}</b>` : nothing;
  if (claim.advice) {
    const inDoubt = claim.face ?? (picks ? doubted(table, state).face : undefined);
    const caption = picks
      ? t("The referee advises. Tap one that you doubt.")
      : t("The referee advises.");
    return advice(claim.advice, shown, html`${caption} ${noneOf}`, inDoubt);
  }
  if (cruel) return nothing;
  return html`<p class="terms">
    ${noneOf} ${shown} ${picks ? html`<span class="caption">${t("Tap one that you doubt.")}</span>` : nothing}
  </p>`;
}

const ICONS = /** @type {const} */ ({ yes: "tick", no: "close", unknown: "help" });

/** Time and room are short, so only the face in doubt shows its reason, or else the first objection.
 * @param {Api.RefereeVerdict[]} verdicts @param {unknown[]} faces @param {unknown} caption @param {number} [inDoubt] */
function advice(verdicts, faces, caption, inDoubt) {
  // A "yes" speaks for the word, in Negative too.
  const labels = {
    yes: tc("advice", "fine"),
    no: tc("advice", "wrong"),
    unknown: tc("advice", "not sure"),
  };
  const explained =
    inDoubt === undefined ? verdicts.find(({ verdict }) => verdict === "no") : verdicts[inDoubt];
  return html`<div class="advice">
    <p class="caption">${caption}</p>
    <ul aria-label=${t("The referee’s advice")}>
      ${verdicts.map(({ verdict, why }, place) => {
        const look = ICONS[verdict];
        return html`<li class=${look} title=${why}>${icon(look)}${faces[place]}<span class="unseen">: ${labels[verdict]}. ${why}</span></li>`;
      })}
    </ul>
    ${explained ? html`<p class="reason" aria-hidden="true"><b>${isolated(explained.face)}:</b> ${explained.why}</p>` : nothing}
  </div>`;
}

/** @param {Table} table @param {Api.ClaimView} claim */
function tally(table, { status, accepted, votes, unsure = [] }) {
  /** @param {string} label @param {number[]} seats */
  const side = (label, seats) =>
    seats.length ? html`<span><b>${label}:</b> ${table.names(seats)}</span> ` : nothing;
  const voted = (/** @type {boolean} */ way) =>
    votes.filter(({ correct }) => correct === way).map(({ seat }) => seat);
  return html`<p class="tally">
    ${
      status === "voting"
        ? [side(t("Right"), voted(true)), side(t("Wrong"), voted(false))]
        : [
            side(
              t("Accepted"),
              accepted.filter((seat) => !unsure.includes(seat)),
            ),
            side(t("Cannot judge it"), unsure),
          ]
    }
  </p>`;
}

/** `allowed` speaks of all claims at once, and Cruel reviews several.
 * @param {Table} table @param {LinksState} state @param {LinksRules} rules @param {Api.ClaimView} claim */
function hasSay({ seat }, state, rules, { seat: shouter }) {
  const team = "parties" in state && state.parties.find((seats) => seats.includes(shouter));
  return seat !== null && (rules.shouter_votes || !(team || [shouter]).includes(seat));
}

/** @param {Table} table @param {LinksState} state @param {LinksRules} rules @param {Api.ClaimView} claim */
function mayAccept(table, state, rules, claim) {
  const done = [claim.seat, ...claim.accepted].some((seat) => seat === table.seat);
  return (
    claim.status === "open" &&
    table.can("links.accept") &&
    !done &&
    hasSay(table, state, rules, claim)
  );
}

/** @param {Table} table @param {LinksState} state @param {LinksRules} rules @param {Api.ClaimView} reviewed */
function opinions(table, state, rules, reviewed) {
  const { id: claim, status, votes } = reviewed;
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
  if (!hasSay(table, state, rules, reviewed)) return nothing;
  if (status === "voting") {
    if (!table.can("links.vote") || votes.some((vote) => vote.seat === table.seat)) return nothing;
    return [
      button(t("Right"), () => table.send({ type: "links.vote", claim, correct: true }), "good"),
      button(t("Wrong"), () => table.send({ type: "links.vote", claim, correct: false }), "grave"),
    ];
  }
  if (!mayAccept(table, state, rules, reviewed)) return nothing;
  const challenge = async () => {
    const picked = doubted(table, state);
    if (await table.send({ type: "links.challenge", claim, face: picked.face }))
      picked.face = undefined;
  };
  return [
    button(t("Accept"), () => table.send({ type: "links.accept", claim }), "good"),
    button(t("Challenge"), challenge, "grave"),
  ];
}
