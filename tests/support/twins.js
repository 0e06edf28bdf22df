// For comparing all that someone can see of two games that differ only in their secrets.

export const readableRoutes = ["", "/rounds/1", "/rounds/2", "/results.csv", "/report", "/games", "/words"];

/** The replies and streams as text, without the game's own random `ids`. */
export function bytesSeen(replies, streams, ids) {
  // An ETag is a random stamp.
  const texts = replies.map(({ status, headers: { etag, ...headers }, text }) =>
    JSON.stringify([status, headers, text]),
  );
  return [...texts, ...streams.map(({ text }) => text)].map((text) =>
    ids.reduce((rest, id) => rest.replaceAll(id, "ID"), text),
  );
}
