import type { GameId, MatchSummary } from "linkhall-client";
import { useEffect, useState } from "react";
import { hall, openMatch } from "./seats";

export function Home() {
  return (
    <>
      <OpenMatches game="linko" name="Linko" />
      <OpenMatches game="links-original" name="Links Original" />
    </>
  );
}

function OpenMatches({ game, name }: { game: GameId; name: string }) {
  const [matches, setMatches] = useState<MatchSummary[]>([]);
  const [error, setError] = useState<Error>();
  useEffect(() => {
    hall.matchPage({ game, status: "lobby" }).then((page) => setMatches(page.matches), setError);
  }, [game]);

  return (
    <section>
      <h2>{name}</h2>
      {error && <p role="alert">{error.message}</p>}
      {matches.map(({ id, title, players }) => (
        <p key={id}>
          <a href={`?match=${id}`}>{title ?? id}</a> {players.map(({ name }) => name).join(", ")}
        </p>
      ))}
      <button onClick={() => openMatch(game).catch(setError)}>New match of {name}</button>
    </section>
  );
}
