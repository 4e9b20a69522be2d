// These detectors go by what is hidden already. Like the others, they only report.
import { findLongKatakana, subtractRanges, type Range } from '@sumikeshi/text';
import { wordsToLookUp } from '../evidence/second-look.js';
import type { KnownNames } from '../forms/known-names.js';
import type { Fact } from '../forms/name-forms.js';
import { findingAt, isWeak, joinFindings, partsIn } from '../names/finding.js';
import { isCommonKatakana } from '../vocabulary/vocabulary.js';
import { isUnlistedName, type Candidate } from './candidate.js';
import type { Subject } from './subject.js';

/** The hidden names that are looked for again in the rest of their passage. One weak guess is not spread. */
export function namesToRepeat(text: Subject, hidden: readonly Candidate[]): Fact[] {
  return hidden.flatMap((found): Fact | [] => {
    if (!isUnlistedName(found) || found.known !== undefined) return [];
    const [name, isGuess] = [text.wordOf(found), found.kind === 'guess'];
    if (isGuess && (isWeak(found) || text.setting.lists!.isFrequent(name))) return [];
    return { name, type: found.type, reason: 'repeat', asSpelt: isGuess };
  });
}

export function findRepeats(text: Subject, names: KnownNames, hidden: readonly Range[]): Candidate[] {
  const isNew = ({ start, end }: Range): boolean => {
    const settled = findingAt(hidden, start);
    return settled === undefined || settled.end < end;
  };
  const repeats = names.find(text.words!, { atHome: true, isWanted: isNew });
  return text.outsidePatterns(
    repeats.map(({ known, ...repeat }) => ({ ...repeat, kind: known.asSpelt ? 'guess' : 'sure-name' })),
  );
}

/** The words that the tagger takes for names in the notes of the text's project, or of any other. */
export function findGuessedElsewhere(text: Subject, hidden: readonly Range[]): Candidate[] {
  const { home, setting } = text;
  if (setting.projects.length === 0) return [];
  return wordsToLookUp(text.folded.text, setting.lists!).flatMap((range): Candidate | [] => {
    if ([hidden, text.patterns, text.foldedMarkers].some((each) => findingAt(each, range.start, range.end))) return [];
    const word = text.wordOf(range);
    // Outside the project that has it as a name, an ordinary word is far likelier to be meant.
    const others = setting.lists!.isOrdinary(word) ? [] : setting.projects;
    for (const project of new Set(home ? [home, ...others] : others)) {
      const known = project.guessAbout(word);
      if (known !== undefined)
        return { ...range, type: known.type, reason: known.reason, kind: 'guess', known, project };
    }
    return [];
  });
}

/**
 * The long katakana that would still show, and would block the output. That includes what a declared name cuts loose: a
 * client called マイ leaves グレーション of an ordinary word.
 */
export function findUnknownKatakana(text: Subject, hidden: readonly Candidate[]): Candidate[] {
  const isUncommon = (range: Range): boolean => !isCommonKatakana(text.wordOf(range));
  const wouldBlock = (range: Range): boolean => isUncommon(range) && findLongKatakana(text.wordOf(range)).length > 0;
  const without = (range: Range, holes: readonly Range[]): readonly Range[] =>
    subtractRanges([range], partsIn(holes, range));
  const declared = joinFindings(hidden.filter(({ span }) => span !== undefined));
  const gone = [joinFindings(hidden.filter(({ span }) => span === undefined)), text.patterns, text.foldedMarkers];
  const less = (ranges: readonly Range[], holes: readonly Range[]): readonly Range[] => subtractRanges(ranges, holes);
  const runs = gone.reduce(less, findLongKatakana(text.folded.text));
  const blocking = runs.filter(
    (run) => wouldBlock(run) || (findingAt(declared, run.start, run.end) && without(run, declared).some(wouldBlock)),
  );
  // What is left beside an allowed word or an own name may be a common word.
  return blocking
    .flatMap((run) => {
      const rest = [text.rangesOf(text.setting.allow), text.own].reduce(
        (left, holes) => left.flatMap((each) => without(each, holes)),
        [run],
      );
      return rest[0] === run ? rest : rest.filter(isUncommon);
    })
    .map((run) => ({ ...run, type: 'name', reason: 'unknown-katakana', kind: 'guess' }));
}
