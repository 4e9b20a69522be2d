import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { NoteSettings } from '../../source.js';
import { formatOf, isForeign, isInstalledFolder, NEVER_ENTERED } from './file-kinds.js';
import { NOTHING, noteLocations, unignoredIn, unnamedDocuments } from './note-locations.js';
import { LIMITS } from './skipped.js';

/** Each cause for which a file is not searched, in the words that follow a count. */
const CAUSES = {
  elsewhere: 'ignored by git',
  unlisted: 'outside the usual places, since git could not say what it ignores',
  excluded: 'under notes.exclude',
  nested: 'in another project inside this one',
  documents: 'in Word, Excel, PowerPoint or PDF, shown only once reviewed',
  formats: 'in other formats, such as .txt or .xls',
  foreign: 'taken for licences, agent skills, dependencies or build output',
} as const;

/** How many files are not searched for each cause. Those in `node_modules` and its like are not counted. */
export type Unread = Record<keyof typeof CAUSES, number>;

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
export function describeUnread(counts: Unread): string | undefined {
  const causes = Object.entries(counts).filter(([, count]) => count > 0) as [keyof Unread, number][];
  const total = causes.reduce((sum, [, count]) => sum + count, 0);
  const each = causes.map(([cause, count]) => `${count} ${CAUSES[cause]}`).join('; ');
  return total === 0 ? undefined : `${total} ${total === 1 ? 'file' : 'files'} not read (${each})`;
}
