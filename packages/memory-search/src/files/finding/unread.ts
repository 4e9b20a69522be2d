import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { NoteSettings } from '../../source.js';
import { isMarkdown, NEVER_ENTERED, noteLocations } from './note-locations.js';
import { LIMITS } from './skipped.js';

/** Installed packages, and what tools keep for themselves. */
const NOT_WRITTEN_HERE = /^(?:\..*|vendor|venv|dist|build|target|Pods)$/;

/** How many of a project's Markdown files are not searched: those that no setting includes, and those that are excluded. */
export function countUnreadMarkdown(
  root: string,
  settings: NoteSettings = {},
): { elsewhere: number; excluded: number } {
  const locations = noteLocations(settings);
  const counts = { elsewhere: 0, excluded: 0 };
  const folders = [''];
  let entries = 0;
  for (const prefix of folders) {
    try {
      for (const entry of readdirSync(join(root, prefix), { withFileTypes: true })) {
        const location = (prefix + entry.name).normalize('NFC');
        if (++entries > LIMITS.entries) return counts;
        if (entry.isDirectory()) {
          const isOurs =
            !NEVER_ENTERED.test(location) &&
            !NOT_WRITTEN_HERE.test(entry.name) &&
            !existsSync(join(root, prefix, entry.name, '.git'));
          if (isOurs || locations.mayHoldNotes(location)) folders.push(`${prefix}${entry.name}/`);
        } else if (isMarkdown(location) && !/^\.claude\/(?!memory\/|plans\/|CLAUDE)/.test(location)) {
          if (locations.isExcluded(location)) counts.excluded++;
          else if (!locations.isNote(location)) counts.elsewhere++;
        }
      }
    } catch {
      // What cannot be listed cannot be counted. If it may hold notes, a search warns of it.
    }
  }
  return counts;
}
