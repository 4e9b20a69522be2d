import { findMarkers, fold } from '@sumikeshi/text';
import { LABELS, OUTSIDE, REACH, SLOTS } from '../../../../packages/redact-ner/src/tagger/dimensions.js';
import type { Lexicon } from '../../../../packages/redact-ner/src/tagger/lexicon.js';
import { NAME_TYPES } from '../../../../packages/redact-ner/src/tagger/model.js';
import { SentenceReader } from '../../../../packages/redact-ner/src/tagger/sentence-reader.js';
import { describeWord } from '../../../../packages/redact-ner/src/tagger/word-features.js';
import type { WordType } from '../../../../packages/redact-ner/src/tagger/word-types.js';
import type { Tokenizer } from '../../../../packages/redact-ner/src/tokenizer/tokenizer.js';
import { splitWords, type Words } from '../../../../packages/redact-ner/src/words/words.js';
import type { Example } from '../corpus.js';

/** The label of a word that may be hidden or not, such as a product's name. */
export const ANY_LABEL = LABELS;
/** A feature is stored as its id, shifted to make room for its `Group`. */
export const GROUP_BITS = 2;

/** A labelled sentence with its features numbered. */
export interface EncodedSentence {
  /** For each word, with `REACH` edges at both ends: its features in each slot. */
  readonly words: readonly (readonly Int32Array[])[];
  /** Pairs of a place and a feature. */
  readonly context: Int32Array;
  readonly labels: Uint8Array;
}

/** Tells which words of an unlabelled text could be names after all. */
export type Doubt = (words: Words, index: number) => boolean;

function labelWords(words: Words, { text, entities }: Example, doubt?: Doubt): Uint8Array {
  const folded = fold(text);
  const labels = new Uint8Array(words.count).fill(OUTSIDE);
  let previous;
  for (let index = 0; index < words.count; index++) {
    const { start, end } = folded.sourceRange(words.starts[index]!, words.ends[index]!);
    const entity = entities.find((candidate) => candidate.start < end && candidate.end > start);
    if (entity !== undefined) {
      const type = NAME_TYPES.findIndex((name) => name === (entity.type === 'company' ? 'org' : entity.type));
      labels[index] = type < 0 ? ANY_LABEL : 1 + 2 * type + Number(entity === previous);
    } else if (doubt?.(words, index)) {
      labels[index] = ANY_LABEL;
    }
    previous = entity;
  }
  return labels;
}

/** Turns examples into numbers, with the very code that the tagger runs. */
export class Encoder {
  /** Each feature's id, by its hash. */
  readonly ids = new Map<number, number>();
  readonly #reader: SentenceReader;
  readonly #context: number[] = [];
  readonly #slotsByType = new WeakMap<WordType, Int32Array[]>();

  constructor(
    private readonly tokenizer: Tokenizer,
    private readonly lexicon: Lexicon,
  ) {
    this.#reader = new SentenceReader(lexicon, {
      record: (place, feature, group) => this.#context.push(place, this.#number(feature, group)),
    });
    this.#reader.module.startRecording();
  }

  encode(example: Example, doubt?: Doubt): EncodedSentence[] {
    const { text } = fold(example.text);
    const words = splitWords(text, this.tokenizer, findMarkers(text));
    const labels = labelWords(words, example, doubt);
    const encoded: EncodedSentence[] = [];
    this.#reader.forEach(words, (sentence) => {
      const context = this.#context;
      context.length = 0;
      this.#reader.module.describeContext(sentence.count);
      encoded.push({
        words: Array.from({ length: sentence.count + 2 * REACH }, (_, at) =>
          this.#slotsOf(this.#reader.at(at - REACH)),
        ),
        context: Int32Array.from(context),
        labels: labels.subarray(sentence.first, sentence.first + sentence.count),
      });
    });
    return encoded;
  }

  #number(feature: number, group: number): number {
    let id = this.ids.get(feature);
    if (id === undefined) this.ids.set(feature, (id = this.ids.size));
    return (id << GROUP_BITS) | group;
  }

  #slotsOf(type: WordType): Int32Array[] {
    let slots = this.#slotsByType.get(type);
    if (slots === undefined) {
      const lists = Array.from({ length: SLOTS }, (): number[] => []);
      describeWord(type, this.lexicon, (slot, feature, group) => lists[slot]!.push(this.#number(feature, group)));
      slots = lists.map((list) => Int32Array.from(list));
      this.#slotsByType.set(type, slots);
    }
    return slots;
  }
}
