/**
 * Claude Code refuses a reply of more than 25,000 tokens. A rare kanji or an emoji can cost a token for each of its
 * bytes, so only a count of bytes is a safe bound.
 */
const MOST_BYTES = 20_000;

export function fits(reply: object): boolean {
  return Buffer.byteLength(JSON.stringify(reply)) <= MOST_BYTES;
}

/** The reply with as many of the leading items as fit. Items go whole, so that no marker is cut. */
export function withItemsThatFit<Item, Reply extends object>(
  items: readonly Item[],
  build: (kept: Item[], leftOut: number) => Reply,
): Reply {
  for (let count = items.length; ; count--) {
    const reply = build(items.slice(0, count), items.length - count);
    if (count === 0 || fits(reply)) return reply;
  }
}
