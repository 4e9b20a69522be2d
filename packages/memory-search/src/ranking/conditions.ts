import type { Range } from '@sumikeshi/text';
import { operatorsIn, phraseTerm } from '../matching/operators.js';
import { termsOf, type Concept } from '../matching/query.js';
import type { Term } from '../matching/term.js';
import { fieldsOf, type Field, type Passage } from './passage.js';
import type { Score } from './scoring.js';

type IsHidden = (range: Range) => boolean;

/** What a query's phrases and minus signs ask of a hit. Hidden text counts for neither, or they would tell what it is. */
export interface Conditions {
  /** A phrase binds only its own wording, so a hit may do without it by having the words of another. */
  hasPhrases(passage: Passage, score: Score): boolean;
  areMet(passage: Passage, score: Score, isHidden: IsHidden): boolean;
}

function has(fields: readonly Field[], term: Pick<Term, 'find'>, isHidden?: IsHidden): boolean {
  return fields.some(({ searched, sourceRange }) =>
    term.find(searched).some((place) => !isHidden?.(sourceRange(place))),
  );
}

/** Undefined when no wording has a phrase or a minus sign. */
export function conditionsOf(wordings: readonly string[], concepts: readonly Concept[]): Conditions | undefined {
  const operators = wordings.map(operatorsIn);
  const phrases = operators.map((each) => each.phrases.map(phraseTerm));
  const without = operators
    .flatMap((each) => each.without)
    .flatMap(({ text, isPhrase }): readonly Pick<Term, 'find'>[] =>
      !isPhrase && /^(?:[\w.-]+|[^ -~]+)$/.test(text) ? termsOf(text) : [phraseTerm(text)],
    );
  const hasNoPhrase = phrases.every(({ length }) => length === 0);
  if (hasNoPhrase && without.length === 0) return undefined;
  const phrasesAreIn = (fields: readonly Field[], { likenesses }: Score, isHidden?: IsHidden): boolean =>
    hasNoPhrase ||
    phrases.some((own, wording) =>
      own.length === 0
        ? concepts.some(({ queries }, at) => queries.includes(wording) && likenesses[at]! > 0)
        : own.every((phrase) => has(fields, phrase, isHidden)),
    );
  return {
    hasPhrases: (passage, score) => hasNoPhrase || phrasesAreIn(fieldsOf(passage), score),
    areMet(passage, score, isHidden) {
      const fields = fieldsOf(passage);
      return phrasesAreIn(fields, score, isHidden) && !without.some((term) => has(fields, term, isHidden));
    },
  };
}
