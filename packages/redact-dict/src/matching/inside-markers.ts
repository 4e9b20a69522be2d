import { findMarkers, isBuiltInMarker, type Range } from '@sumikeshi/text';
import type { EntryMatch } from './matches.js';

/** Markers whose last part is a serial number or a fixed word, and so says nothing about anyone. */
const ANONYMOUS =
  /^\[(?:Entity|[A-Za-z]+_(?:[A-Z]\d*|\d+)(?:_\d+)*|REDACTED_(?:EMAIL|PHONE|POSTCODE|HANDLE|USER|KEY|SECRET|HOST|ID|AMOUNT|TOKEN|HEX|PEM|JWT|BEARER))\]$/;

/** Whether a text is one built-in marker, in which no name is ever found. */
export function isAnonymous(text: string): boolean {
  return ANONYMOUS.test(text) && isBuiltInMarker(text);
}

/**
 * Drops the matches that lie inside a marker, so that a client called Entity damages none. A name in a marker's last
 * part, as in `[Client_NoraiCorp]`, is still a name, and the whole marker is hidden with it.
 */
export function respectMarkers(text: string, matches: readonly EntryMatch[]): EntryMatch[] {
  if (matches.length === 0) return [];
  const markers = findMarkers(text);
  const kept: EntryMatch[] = [];
  let next = 0;
  let judged: Range | undefined;
  for (const match of matches.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    while (next < markers.length && markers[next]!.end <= match.start) next++;
    const marker = markers[next];
    if (marker === undefined || match.start < marker.start || match.end > marker.end) {
      kept.push(match);
      continue;
    }
    const written = text.slice(marker.start, marker.end);
    const reachesLastPart = match.end > marker.start + written.indexOf('_') + 1;
    if (!reachesLastPart || marker === judged) continue;
    judged = marker;
    if (!ANONYMOUS.test(written)) kept.push({ ...marker, entry: match.entry });
  }
  return kept;
}
