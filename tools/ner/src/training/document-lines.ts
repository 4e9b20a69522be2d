import { NAME_AFFIXES } from '@sumikeshi/text';
import type { Example, Split } from '../corpus.js';
import type { Writing } from '../documents.js';
import { groupBy } from '../groups.js';

const LONGEST_LINE = 240;
/** So that a large manual does not drown the small working projects, whose writing is closest to notes. */
const MOST_LINES_A_PROJECT = 4000;
const ONE_PROJECT_IN = 4;
/** The documents are unlabelled, so a line that may name someone cannot stand as text without names. */
const MAY_NAME_SOMEONE = new RegExp(
  `${NAME_AFFIXES.legalForm}|${NAME_AFFIXES.latinLegalForm}\\b|(?<![仕同多])${NAME_AFFIXES.honorific}|https?:|@|copyright|author|著者|翻訳者|謝辞`,
  'i',
);

/** An even sample of each project's distinct Japanese lines, as text without names. */
export function linesOf(documents: readonly Writing[]): Example[] {
  const isUsable = (line: string): boolean =>
    line.length <= LONGEST_LINE && /[ぁ-ヶ一-鿿]/.test(line) && !MAY_NAME_SOMEONE.test(line);
  return [...groupBy(documents, ({ source }) => source).values()].flatMap((own) => {
    const lines = new Set(own.flatMap(({ text }) => text.split('\n').map((line) => line.trim())).filter(isUsable));
    const step = Math.ceil(lines.size / MOST_LINES_A_PROJECT);
    return [...lines].filter((_, index) => index % step === 0).map((text) => ({ text, entities: [] }));
  });
}

/** Splits off whole projects to choose settings on, to test that the tagger leaves an unseen project's jargon alone. */
export function holdBackProjects(documents: readonly Writing[]): Split<Writing> {
  const projects = [...new Set(documents.map(({ source }) => source))].sort();
  const isHeldBack = ({ source }: Writing): boolean => projects.indexOf(source) % ONE_PROJECT_IN === 1;
  return { kept: documents.filter((each) => !isHeldBack(each)), heldBack: documents.filter(isHeldBack) };
}
