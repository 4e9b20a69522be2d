import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { joined, NOTE_FAULTS, UNREAD_CAUSES, type Message } from '@sumikeshi/messages';
import type { NoteSettings } from '../../source.js';
import { formatOf, isForeign, isInstalledFolder, NEVER_ENTERED } from './file-kinds.js';
import { NOTHING, noteLocations, unignoredIn, unnamedDocuments } from './note-locations.js';
import { LIMITS } from './skipped.js';

/** How many files are not searched for each cause. Those in `node_modules` and its like are not counted. */
export type Unread = Record<keyof typeof UNREAD_CAUSES, number>;

/** Counts a project's Markdown files, documents and other texts that are not searched. */
export function countUnreadMarkdown(root: string, settings: NoteSettings = {}): Unread {
  const unignored = unignoredIn(root, settings);
  const locations = noteLocations(settings, unignored ?? NOTHING);
  const awaitsReview = (settings.documents ?? 'named') === 'named' ? unnamedDocuments(settings) : () => false;
  const counts = { elsewhere: 0, unlisted: 0, excluded: 0, nested: 0, documents: 0, formats: 0, foreign: 0 };

  function causeFor(location: string, isNested: boolean): keyof Unread | undefined {
    const format = formatOf(location);
    if (format === undefined) return undefined;
    if (isNested) return 'nested';
    if (locations.isExcluded(location)) return 'excluded';
    if (locations.isInReach(location) && awaitsReview(location)) return 'documents';
    if (locations.isNote(location)) return undefined;
    if (isForeign(location)) return 'foreign';
    if (format === 'text' || format === 'unreadable') return 'formats';
    return unignored === undefined ? 'unlisted' : 'elsewhere';
  }

  const folders = [{ prefix: '', isNested: false }];
  let entries = 0;
  for (const { prefix, isNested } of folders) {
    try {
      for (const entry of readdirSync(join(root, prefix), { withFileTypes: true })) {
        const location = (prefix + entry.name).normalize('NFC');
        if (++entries > LIMITS.entries) return counts;
        const cause = entry.isFile() ? causeFor(location, isNested) : undefined;
        if (cause !== undefined) counts[cause]++;
        if (!entry.isDirectory() || NEVER_ENTERED.test(location)) continue;
        if (isInstalledFolder(location) && !locations.mayHoldNotes(location)) continue;
        const isInside = isNested || locations.isAnotherProject(location, join(root, prefix, entry.name));
        folders.push({ prefix: `${prefix}${entry.name}/`, isNested: isInside });
      }
    } catch {
      // What cannot be listed cannot be counted. If it may hold notes, a search warns of it.
    }
  }
  return counts;
}

/** Such as `3 files not read (2 ignored by git; 1 under notes.exclude)`. Undefined when there are none. */
export function describeUnread(counts: Unread): Message | undefined {
  const causes = Object.entries(counts).filter(([, count]) => count > 0) as [keyof Unread, number][];
  const total = causes.reduce((sum, [, count]) => sum + count, 0);
  const each = causes.map(([cause, count]) => UNREAD_CAUSES[cause](count));
  return total === 0 ? undefined : NOTE_FAULTS.notRead(total, joined(each, NOTE_FAULTS.betweenCauses));
}
