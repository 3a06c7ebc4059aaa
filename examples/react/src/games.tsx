import type { Action, Face, LinkoState, LinksOriginalState, View } from "linkhall-client";
import { useEffect, useReducer, useState } from "react";

type Moves = { actions: readonly Action[]; play: (action: Action, word?: string) => void };
type Clock = { secondsUntil: (time: string) => number };
type Game<State> = Moves & Clock & { view: View; state: State };

export function Linko({ view, state, actions, play, secondsUntil }: Game<LinkoState>) {
  return (
    <>
      {state.ends_at && <Countdown endsAt={state.ends_at} secondsUntil={secondsUntil} />}
      {view.players.map(({ seat, name }) => (
        <Cards
          key={seat}
          label={`${name} holds ${state.hand_sizes[seat]}. Top set`}
          cards={state.stacks[seat]?.at(-1)}
        />
      ))}
      <Cards label={`The pile has ${state.pile_size}. Row`} cards={state.row} />
      {state.snatch && <Cards label="Snatched" cards={state.snatch.cards} />}
      {state.hand && <Cards label="Your hand" cards={state.hand} />}
      <Buttons actions={actions} play={play} />
    </>
  );
}

export function Links({ view, state, actions, play, secondsUntil }: Game<LinksOriginalState>) {
  const [cell, setCell] = useState<number>();
  const [word, setWord] = useState("");
  const shouts = (at?: number) =>
    actions.filter(({ command }) => command.type === "grid.shout" && command.cell === at);
  const party = state.parties.findIndex((seats) => seats.some((seat) => seat === view.you.seat));
  const texts = (faces?: Face[] | null) => faces?.map(({ text }) => text);
  const [claim] = state.claims;
  const endsAt = claim ? claim.ends_at : state.hourglass?.ends_at;

  return (
    <>
      {endsAt && <Countdown endsAt={endsAt} secondsUntil={secondsUntil} />}
      {claim && (
        <Cards
          label={`${view.players[claim.seat]?.name} shouts “${claim.word}” for`}
          cards={texts(claim.faces)}
        />
      )}
      <Buttons actions={actions.filter(({ fill }) => fill.length === 0)} play={play} />
      {state.drawn && (
        <Cards
          label="Link a card of the grid with"
          cards={texts([state.drawn, ...(state.held[party] ?? [])])}
        />
      )}
      <div className="grid" role="group" aria-label="The grid">
        {state.grid.map(({ face, star }, at) => (
          <button
            key={at}
            aria-pressed={at === cell}
            disabled={shouts(at).length === 0}
            onClick={() => setCell(at)}
          >
            {face.text} {star !== null && <b>★ {view.players[star]?.name}</b>}
          </button>
        ))}
      </div>
      {/* In a form, Enter presses the first button. */}
      <form hidden={cell === undefined} onSubmit={(event) => event.preventDefault()}>
        <label>
          Your word{" "}
          <input value={word} maxLength={60} onChange={({ target }) => setWord(target.value)} />
        </label>
        {word.trim() && <Buttons actions={shouts(cell)} play={(action) => play(action, word)} />}
      </form>
    </>
  );
}

function Buttons({ actions, play }: Moves) {
  return actions.map((action) => (
    <button key={JSON.stringify(action.command)} onClick={() => play(action)}>
      {action.text}
    </button>
  ));
}

function Cards({ label, cards }: { label: string; cards?: string[] }) {
  return (
    <p className="cards">
      {label}: {cards?.map((card, at) => <span key={at}>{card}</span>) ?? "none"}
    </p>
  );
}

function Countdown({ endsAt, secondsUntil }: Clock & { endsAt: string }) {
  const [, redraw] = useReducer((count) => count + 1, 0);
  useEffect(() => {
    const timer = setInterval(redraw, 250);
    return () => clearInterval(timer);
  }, []);
  return <p role="timer">{Math.ceil(secondsUntil(endsAt))} s</p>;
}
