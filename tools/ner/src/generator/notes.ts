import type { Example } from '../corpus.js';
import type { Random } from '../random.js';
import type { Grammar } from './grammar.js';

const SPACED_STYLE = 0.3;
const SCRIPT_CHANGE = /(?<=[\w`])(?=[ぁ-ー\p{Script=Han}])|(?<=[ぁ-ー\p{Script=Han}])(?=[\w`])/gu;

/** Many writers put a space wherever Japanese meets Latin letters or digits. */
function spaceScripts({ text, entities }: Example): Example {
  const gaps = Array.from(text.matchAll(SCRIPT_CHANGE), ({ index }) => index);
  const shifted = (offset: number): number => offset + gaps.filter((gap) => gap <= offset).length;
  return {
    text: text.replace(SCRIPT_CHANGE, ' '),
    entities: entities.map(({ start, end, type }) => ({ start: shifted(start), end: shifted(end - 1) + 1, type })),
  };
}

/** A labelled line, or a few, of invented project notes. */
export function generateNote(grammar: Grammar, random: Random): Example {
  const note = grammar.generate('note', random);
  return random.chance(SPACED_STYLE) ? spaceScripts(note) : note;
}
