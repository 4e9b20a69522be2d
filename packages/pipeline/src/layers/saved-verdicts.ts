// Loading the tokenizer and the tagger, and running them for the first time, is most of a search. So the verdict on a
// passage is kept until anything that it was judged by changes. The final scan is never saved.
import { hash } from 'node:crypto';
import { encryptedFile, type Scope } from '@sumikeshi/project';
import type { JudgeOptions } from '@sumikeshi/redact-ner';
import type { GroupReviews } from '@sumikeshi/review';
import { installationOf } from '@sumikeshi/text';
import type { Text } from './text.js';

const INSTALLATION = installationOf(import.meta.url);
/** One file for each project and group. */
const PLACE = { folder: 'verdicts', mostFiles: 30 };
/** In characters of JSON. The whole is enough for dozens of searches, and loads in a millisecond. */
const ROOM = { whole: 256 * 1024, entry: 64 * 1024 };

export interface SavedVerdicts {
  /** What has been worked out of these texts before. */
  of(texts: readonly Text[]): NonNullable<JudgeOptions['saved']>;
  save(): void;
}

function keyOf(...data: unknown[]): string {
  return hash('sha256', JSON.stringify(data), 'base64url');
}

function newestOf(entries: ReadonlyMap<string, string>): Map<string, string> {
  let room = ROOM.whole;
  const fits = ([key, json]: [string, string]): boolean =>
    json.length <= ROOM.entry && (room -= key.length + json.length) >= 0;
  return new Map([...entries].reverse().filter(fits).reverse());
}

/**
 * The verdicts that were reached under this scope's settings and these digests. There are none while a digest cannot be
 * told, as when a note has only just been written.
 */
export function loadSavedVerdicts(
  { project, ...settings }: Scope,
  reviews: GroupReviews,
  digests: () => readonly (string | undefined)[],
): SavedVerdicts | undefined {
  const stateOf = (all = digests()): string | undefined =>
    all.includes(undefined) ? undefined : keyOf(INSTALLATION, settings, all);
  const state = stateOf();
  const name = keyOf(project.root, ...settings.members.map((member) => member.name));
  const file = state === undefined ? undefined : encryptedFile(project, PLACE, state, name);
  if (file === undefined) return undefined;
  const entries = (file.load() as Map<string, string> | undefined) ?? new Map<string, string>();
  let hasNew = false;
  return {
    of(texts) {
      // Every section of a whole note comes with the same long list of passages.
      const passageKeys = new Map([...new Set(texts.map(({ from }) => from))].map((from) => [from, keyOf(from)]));
      // A review can be given in the middle of a search, so it is in each text's key and not in the file's.
      const keys = texts.map(({ text, origin, from, isQuery }) =>
        keyOf(reviews.digest, text, origin?.label, origin?.name, origin?.current, passageKeys.get(from), isQuery),
      );
      return <T>(kind: string, at: number, beside: readonly number[], work: () => T): T => {
        const key = keyOf(
          kind,
          keys[at],
          beside.map((each) => keys[each]),
        );
        const known = entries.get(key);
        if (known !== undefined) return JSON.parse(known) as T;
        const value = work();
        entries.set(key, JSON.stringify(value));
        hasNew = true;
        return value;
      };
    },
    save() {
      // A note that could not be read for a moment may have left a name unknown.
      if (hasNew && stateOf() === state) file.save(newestOf(entries));
      hasNew = false;
    },
  };
}
