import { ORDINARY, PERSON, type Lexicon } from '../../../../packages/redact-ner/src/tagger/lexicon.js';
import { partOfSpeech, surfaceOf, UNKNOWN } from '../../../../packages/redact-ner/src/words/words.js';
import type { Entity, Example } from '../corpus.js';
import type { Grammar } from '../generator/grammar.js';
import { generateNote } from '../generator/notes.js';
import { groupBy } from '../groups.js';
import { HIRAGANA } from '../lexicon/spellings.js';
import type { Random } from '../random.js';
import type { Doubt, Encoder } from './encoder.js';
import { readEnglishProse } from './english-prose.js';
import { SETTINGS } from './settings.js';
import type { TrainingSet } from './train-model.js';

export interface Materials {
  readonly names: readonly Example[];
  readonly prose: readonly Example[];
  /** The lines of real projects' documents. */
  readonly documents: readonly Example[];
  readonly grammar: Grammar;
  readonly lexicon: Lexicon;
}

/** The grammar's symbol for a new name of each type. */
const INVENTED: Readonly<Record<string, string>> = { person: 'stand-in-person', company: 'stand-in-company' };
/** How many new sentences are made from one with a name of each type. Few sentences have a company. */
const COPIES: Readonly<Record<string, number>> = { company: 8, person: 3, org: 2, place: 1 };

/** The same sentences about other people and places, so that the tagger learns the context rather than the name. */
function substituteNames({ names, grammar }: Materials, random: Random): Example[] {
  const seen = names
    .flatMap(({ text, entities }) => entities.map(({ start, end, type }) => ({ type, name: text.slice(start, end) })))
    // A reading or an abbreviation is a name only where it stood.
    .filter(({ name }) => name.length !== 1 && !HIRAGANA.test(name));
  const byType = groupBy(seen, ({ type }) => type);
  const distinct = new Map(Array.from(byType, ([type, all]) => [type, [...new Set(all.map(({ name }) => name))]]));

  function substitute(example: Example): Example {
    let text = '';
    let done = 0;
    const entities: Entity[] = [];
    for (const { start, end, type } of example.entities.toSorted((a, b) => a.start - b.start)) {
      const symbol = random.chance(0.5) ? INVENTED[type] : undefined;
      const known = distinct.get(type) ?? [example.text.slice(start, end)];
      const name = symbol === undefined ? random.pick(known) : grammar.generate(symbol, random).text;
      text += example.text.slice(done, start);
      entities.push({ start: text.length, end: text.length + name.length, type });
      text += name;
      done = end;
    }
    return { text: text + example.text.slice(done), entities };
  }
  return names.flatMap((example) => {
    const copies = Math.max(0, ...example.entities.map(({ type }) => COPIES[type] ?? 0));
    return Array.from({ length: copies }, () => substitute(example));
  });
}

export function buildTrainingSets(materials: Materials, encoder: Encoder, random: Random): TrainingSet[] {
  const { names, prose, documents, grammar, lexicon } = materials;
  // Software writing is unlabelled and only nearly free of names, so what looks like one there teaches nothing.
  const isProperNoun: Doubt = (words, index) =>
    words.rarities[index] !== UNKNOWN && partOfSpeech(words, index).includes('固有名詞');
  const isEnglishName: Doubt = (words, index) => {
    const word = surfaceOf(words, index);
    const entry = lexicon.entryOf(word);
    return /^[A-Z][a-z]+$/.test(word) && (entry & ORDINARY) === 0 && (entry === 0 || (entry & PERSON) !== 0);
  };
  const set = (examples: readonly Example[], share: number, doubt?: Doubt): TrainingSet => ({
    sentences: examples.flatMap((example) => encoder.encode(example, doubt)),
    share,
  });
  const notes = Array.from({ length: SETTINGS.generatedNotes }, () => generateNote(grammar, random));
  const english = readEnglishProse().map((text) => ({ text, entities: [] }));
  return [
    set(names, 1),
    set(substituteNames(materials, random), SETTINGS.substitutedShare),
    set(prose, SETTINGS.proseShare, isProperNoun),
    set(documents, SETTINGS.documentsShare, isProperNoun),
    set(english, SETTINGS.englishShare, isEnglishName),
    set(notes, SETTINGS.notesShare),
  ];
}
