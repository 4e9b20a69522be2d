import { snippetRange } from '@sumikeshi/memory-search';
import { findMarkers } from '@sumikeshi/text';

/** As JSON. It leaves room in an MCP reply for a caption and warnings. */
const PAGE_BYTES = 12_000;
/** Enough to see the end of a marker or a word that starts on the page. */
const LOOK_AHEAD = 1000;

/** How much of the start of a text fits on a page. */
function lengthThatFits(text: string): number {
  let [length, bytes] = [0, 0];
  for (const character of text) {
    bytes += Buffer.byteLength(JSON.stringify(character)) - '""'.length;
    if (bytes > PAGE_BYTES) break;
    length += character.length;
  }
  return length;
}

/** Cuts redacted text into pages that join up to all of it, at the end of a sentence where there is one. */
export function* pagesOf(text: string, markers: readonly string[]): Generator<string> {
  let start = 0;
  do {
    const rest = text.slice(start, start + PAGE_BYTES + LOOK_AHEAD);
    const maxLength = lengthThatFits(rest);
    const cut = snippetRange(rest, '', { maxLength, keepWhole: findMarkers(rest, markers) });
    // A word that is longer than a page has to be cut somewhere.
    const page = rest.slice(0, cut.start === 0 && cut.end > 0 ? cut.end : maxLength);
    yield page;
    start += page.length;
  } while (start < text.length);
}
