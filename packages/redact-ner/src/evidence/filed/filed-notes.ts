import { remembering } from '@sumikeshi/text';
import { soundCluesOfWord } from '../../forms/sound-clues.js';
import { spokenWordsOf } from '../../forms/spoken-words.js';
import { findingAt } from '../../names/finding.js';
import type { WordLists } from '../../vocabulary/word-lists.js';
import { folded, valuesOf, type LearnNames, type Notes } from '../notes.js';
import type { Archive } from './archive.js';
import { gramOf, visitGrams } from './grams.js';
import { Openings } from './openings.js';
import { StudiedNames } from './studied-names.js';

/** Counted in clues. */
const MOST_REMEMBERED = 1 << 10;

/**
 * Notes in an archive. For each text that is judged, only those that share a clue with it are studied, and they count in
 * their own order. So the verdict is the one that studying them all would give, whatever was asked before.
 */
export function filedNotes(archive: Archive, learn: LearnNames): Notes {
  function studying<Known>(study: (clues: string[]) => Known): (clues: Set<string>) => Known {
    const known = remembering(
      (clues) => study(clues === '' ? [] : clues.split('\0')),
      MOST_REMEMBERED,
      (_, clues) => clues.split('\0').length,
    );
    return (clues) => known([...clues].sort().join('\0'));
  }
  const valuesBy = studying((clues) => valuesOf([...folded(archive.oneOfEachKind(clues))]));
  let afresh: ((clues: Set<string>) => StudiedNames) | undefined;
  let kept: StudiedNames | undefined;
  function namesBy(clues: Set<string>, lists: WordLists): StudiedNames {
    afresh ??= studying((each) => new StudiedNames(archive, learn, lists).follow(each));
    const studied = kept?.follow(clues) ?? afresh(clues);
    if (studied.isWorthKeeping) kept = studied;
    return studied;
  }
  const openings = { name: new Openings(archive, 'name'), value: new Openings(archive, 'value') };
  const isFiled = remembering((clue) => archive.has(clue));
  return {
    with(word) {
      const grams = new Set<string>();
      visitGrams(word, (...units) => grams.add(gramOf(...units)));
      return folded(archive.withAll([...grams]));
    },
    findMentions(words, options, lists) {
      const { settled = [] } = options;
      const clues = openings.name.cluesIn(words.text, settled);
      const spoken = spokenWordsOf(words, lists).filter(({ heard, written, starts }) => {
        if (starts.every((start) => (findingAt(settled, start)?.end ?? 0) >= start + written.length)) return false;
        const filed = soundCluesOfWord(heard).filter(isFiled);
        for (const clue of filed) clues.add(clue);
        return filed.length > 0;
      });
      return namesBy(clues, lists).names.find(words, { ...options, spoken });
    },
    findValues: (text) => valuesBy(openings.value.cluesIn(text)).findIn(text),
  };
}
