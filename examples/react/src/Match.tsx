import { type Action, type Command, type View, allows, isGame } from "linkhall-client";
import { useEffect, useState, useSyncExternalStore } from "react";
import { Linko, Links } from "./games";
import { handleOf, takeSeat, unfinishedJoin } from "./seats";

export function Match({ id }: { id: string }) {
  const [store, setStore] = useState(() => handleOf(id).follow());
  const snapshot = useSyncExternalStore(store.subscribe, store.snapshot);
  const { view, actions, events, pending, connection, error } = snapshot;
  const [refusal, setRefusal] = useState<Error>();

  function attempt(request: Promise<unknown>) {
    setRefusal(undefined);
    request.catch(setRefusal);
  }
  const send = (command: Command) => attempt(store.send(command));
  const play = (action: Action, word?: string) => attempt(store.send(action, { word }));
  const join = (name: string) =>
    attempt(takeSeat(id, name).then((seat) => setStore(seat.follow())));
  useEffect(() => {
    const name = unfinishedJoin(id);
    if (name) join(name);
  }, [id]);

  const table = { actions, play, secondsUntil: store.secondsUntil };
  const news = events.filter(({ text }) => text).slice(-8);
  return (
    <>
      {connection === "lost" && <p role="alert">The connection is lost. Trying again…</p>}
      {connection === "closed" && <p role="alert">{error?.message}</p>}
      {refusal && <p role="alert">{refusal.message}</p>}
      <h2 aria-live="polite">{view ? headline(view) : connection !== "closed" && "Connecting…"}</h2>
      <fieldset disabled={pending.length > 0}>
        {view?.status === "lobby" && <Lobby view={view} join={join} send={send} />}
        {view?.result?.scores?.map((score, seat) => (
          <p key={seat}>
            {view.players[seat]?.name} scores {score}
          </p>
        ))}
        {allows(view, "table.resume") && (
          <button onClick={() => send({ type: "table.resume" })}>Resume</button>
        )}
        {isGame(view, "linko") && view.state && <Linko view={view} state={view.state} {...table} />}
        {isGame(view, "links-original") && view.state && (
          // The key clears the typed word and the chosen card when a new round begins.
          <Links key={view.state.round} view={view} state={view.state} {...table} />
        )}
      </fieldset>
      <div role="log">
        {news.map(({ version, text }) => (
          <p key={version}>{text}</p>
        ))}
      </div>
    </>
  );
}

function headline({ status, paused, result, players, to_move, you }: View) {
  const names = (seats: number[]) => seats.map((seat) => players[seat]?.name).join(" and ");
  if (result) return result.winners.length ? `Won by ${names(result.winners)}` : "Nobody won";
  if (status === "lobby") return "Lobby";
  if (paused) return "Paused";
  return to_move.some((seat) => seat === you.seat) ? "Your move" : `Waiting for ${names(to_move)}`;
}

type LobbyProps = { view: View; join: (name: string) => void; send: (command: Command) => void };

function Lobby({ view, join, send }: LobbyProps) {
  return (
    <>
      <label>
        Invite link <input readOnly value={location.href} />
      </label>
      <ol>
        {view.players.map(({ player, name }) => (
          <li key={player}>{player === view.you.player ? `${name} (you)` : name}</li>
        ))}
      </ol>
      {view.you.player === null && (
        <form action={(form) => join(String(form.get("name")))}>
          <label>
            Your name <input name="name" required maxLength={40} />
          </label>
          <button>Join</button>
        </form>
      )}
      {allows(view, "table.add_bot") && (
        <button onClick={() => send({ type: "table.add_bot", level: "easy" })}>Add a bot</button>
      )}
      {allows(view, "table.start") && (
        <button onClick={() => send({ type: "table.start" })}>Start</button>
      )}
    </>
  );
}
