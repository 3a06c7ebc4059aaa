import { type GameId, Linkhall, LinkhallError, randomText } from "linkhall-client";

// With `lang`, each action and event comes with a `text` to show.
export const hall = new Linkhall(import.meta.env.VITE_LINKHALL_URL, { lang: "en" });

/** The match as this browser's player or host sees it, or else as a spectator does. */
export const handleOf = (id: string) => hall.match(id, localStorage[`token:${id}`]);

/** The name of a join that a reload cut short. */
export const unfinishedJoin = (id: string): string | undefined => localStorage[`name:${id}`];

export async function openMatch(game: GameId) {
  // The key is stored first, so that a repeat after a reload gets the same match.
  const idempotencyKey = (localStorage[`key:${game}`] ??= randomText());
  const match = await hall.createMatch(game, { visibility: "public", idempotencyKey });
  localStorage[`token:${match.id}`] = match.host_token;
  localStorage.removeItem(`key:${game}`);
  location.search = `?match=${match.id}`;
}

/** Whoever joins with the host's token gets one token that both plays and hosts. */
export async function takeSeat(id: string, name: string) {
  const idempotencyKey = (localStorage[`key:${id}`] ??= randomText());
  localStorage[`name:${id}`] = name;
  try {
    const seat = await handleOf(id).join(name, { idempotencyKey });
    localStorage[`token:${id}`] = seat.token;
    localStorage.removeItem(`name:${id}`);
    return seat;
  } catch (error) {
    // With no clear answer the seat may be ours, so the name stays for the next try.
    if (error instanceof LinkhallError && !error.retriable) localStorage.removeItem(`name:${id}`);
    throw error;
  }
}
