// Reads Server-Sent Events. A browser's `EventSource` cannot send a token in a header, or tell a
// refused token from a server that is restarting. Node 20 has none.

export interface Message {
  /** `message` for an update. */
  event: string;
  data: string;
}

/** A message that is cut short is dropped. */
export async function* messagesIn(
  chunks: AsyncIterable<BufferSource>,
): AsyncGenerator<Message, void> {
  const decoder = new TextDecoder();
  let [unread, event, data] = ["", "", ""];
  for await (const chunk of chunks) {
    const lines = (unread + decoder.decode(chunk, { stream: true })).split(/\r?\n/);
    unread = lines.pop() ?? "";
    for (const line of lines) {
      // With `s`, since a player's text may hold U+2028, at which a plain dot stops.
      const [, name, value = ""] = /^(\w+): ?(.*)/s.exec(line) ?? [];
      if (name === "event") event = value;
      if (name === "data") data += data ? `\n${value}` : value;
      if (line) continue;
      if (data) yield { event: event || "message", data };
      event = data = "";
    }
  }
}
