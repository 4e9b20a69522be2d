import type { Range } from '@sumikeshi/text';
import { isAsSpelt, type Mention } from '../forms/known-names.js';
import { byStart, findingAt, isWeak, type Finding } from '../names/finding.js';
import { withoutLegalForm } from '../names/legal-forms.js';
import type { NameParts } from '../names/name-finder.js';
import { findPatternSpans } from '../patterns/patterns.js';
import { AllowList } from '../verdict/allow-list.js';
import { readText } from '../verdict/folded-text.js';
import type { PatternOptions } from '../verdict/options.js';
import { isDependency } from '../verdict/public/dependencies.js';
import { publicPartsOf } from '../verdict/public/public-words.js';
import { splitWords, type Words } from '../words/words.js';
import type { ProjectEvidence } from './evidence.js';

/** One place where a name, or a form of it, stands. */
export interface Sighting extends Range {
  /** The same for every form of one name. */
  readonly name: string;
  readonly type: string;
  /** What makes the name sure, such as `legal-form`. A guess has none. */
  readonly evidence?: string;
  /** Whether it is a short form or a reading, and not the name as it is spelt. */
  readonly derived: boolean;
}

function sightingOf(mention: Mention): Sighting {
  const { start, end, known } = mention;
  const evidence = known.reason.replace(/^known-/, '');
  return {
    start,
    end,
    name: withoutLegalForm(known.name),
    type: known.type,
    evidence,
    derived: !isAsSpelt(mention),
  };
}

/** Of mentions that overlap, the longest. A name from the notes is preferred, as a remote only abbreviates it. */
function clearestMentions(words: Words, project: ProjectEvidence): Mention[] {
  const disjoint = (mentions: readonly Mention[]): Mention[] => {
    let done = 0;
    return mentions.toSorted(byStart).filter(({ start, end }) => start >= done && (done = end) > 0);
  };
  const all = project.findMentions(words, { atHome: true });
  const fromNotes = disjoint(all.filter(({ known }) => !project.namesInFacts.includes(known)));
  return disjoint([...fromNotes, ...all.filter(({ start, end }) => findingAt(fromNotes, start, end) === undefined)]);
}

/** Every name in one of a project's texts. Unlike redaction, it also counts those inside hosts and addresses. */
export function survey(text: string, project: ProjectEvidence, parts: NameParts, options: PatternOptions): Sighting[] {
  const { tokenizer, finder } = parts;
  const { folded, foldedMarkers } = readText(text, options.markers);
  const allowList = AllowList.of(options.allow);
  const words = splitWords(folded.text, tokenizer, foldedMarkers);
  const mentions = clearestMentions(words, project);
  const masks = findPatternSpans(folded.text);
  const isPublic = (guess: Finding): boolean =>
    publicPartsOf(words, guess, finder.lists, true).length > 0 || isDependency(words, guess, [project], finder.lists);
  const found = finder.find(words).filter(({ start, end }) => findingAt(masks, start, end) === undefined);
  const guesses = found
    .filter((guess) => findingAt(mentions, guess.start, guess.end) === undefined)
    .filter((guess) => guess.sure !== undefined || (!isWeak(guess) && !isPublic(guess)))
    .map(({ start, end, type, sure: evidence }) => {
      return { start, end, name: withoutLegalForm(folded.text.slice(start, end)), type, evidence, derived: false };
    });
  // The legal form is part of the name that is offered.
  const sure = mentions.map(sightingOf).map((sighting) => {
    const whole = findingAt(found, sighting.start, sighting.end);
    const isSame = whole !== undefined && withoutLegalForm(folded.text.slice(whole.start, whole.end)) === sighting.name;
    return isSame
      ? { ...sighting, start: whole.start, end: whole.end, evidence: whole.sure ?? sighting.evidence }
      : sighting;
  });
  return [...sure, ...guesses]
    .filter(({ name }) => !allowList.has(name))
    .sort(byStart)
    .map((sighting) => ({ ...sighting, ...folded.sourceRange(sighting.start, sighting.end) }));
}
