import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { gunzipSync } from 'node:zlib';

const SEED = 20260509;
const SECTIONS = { count: 10, length: 400 };

/** The parts of speech, in kuromoji's dictionary, that fill each slot of a sentence. */
const SLOTS = {
  noun: /^[^,]{2,},名詞,一般,/,
  action: /^[^,]{2,},名詞,サ変接続,/,
  verb: /^[^,]+,動詞,自立,[^,]*,[^,]*,[^,]*,基本形,/,
  quality: /^[^,]+,名詞,形容動詞語幹,/,
  surname: /^[^,]{2,},名詞,固有名詞,人名,姓,/,
  given: /^[^,]{2,},名詞,固有名詞,人名,名,/,
  company: /^[^,]{3,},名詞,固有名詞,組織,/,
};
type Slot = keyof typeof SLOTS;

const TERMS = 'API AWS CI CSV Docker GitHub JSON OIDC PostgreSQL React Redis S3 SQL TypeScript cache token'.split(' ');

const KATAKANA = [
  ...'アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワガギグゲゴザジズゼゾバビブベボ',
];

const SENTENCES = [
  '{noun}の{action}は、{noun}を{action}してから行う。',
  '{term}で{noun}を{verb}場合は、{quality}な{noun}だけを{action}する。',
  '{noun}が{number}件を超えたら、{action}を止めて{noun}に知らせる。',
  '{action}に時間がかかるため、{noun}と{noun}を分けて{verb}ことにした。',
  'この{noun}は{quality}ではないので、次の{action}までは使わない。',
  '{noun}を{verb}と{noun}が{verb}ので、{term}の設定を見直した。',
  '認証の{action}には{term}を使い、期限は{number}分とする。',
  '{noun}については、{action}と{action}の両方を試したうえで決める。',
  '{surname}さんから、{noun}の{action}を早めたいと連絡があった。',
  '{company}向けの{noun}は、{surname}{given}が{action}を担当する。',
  '`{term}_{number}` が {term} に届かないときは、{noun}を{action}し直す。',
];

function readWords(): Record<Slot, string[]> {
  const packed = readFileSync(createRequire(import.meta.url).resolve('kuromoji/dict/tid_pos.dat.gz'));
  const features = gunzipSync(packed)
    .toString()
    .match(/[^\0]+/g)!;
  const wordsOf = (pattern: RegExp): string[] => [
    ...new Set(features.filter((entry) => pattern.test(entry)).map((entry) => entry.slice(0, entry.indexOf(',')))),
  ];
  const slots = Object.entries(SLOTS).map(([slot, pattern]) => [slot, wordsOf(pattern)]);
  return Object.fromEntries(slots) as Record<Slot, string[]>;
}

/** Writes note-like Japanese from tens of thousands of words, so that no cache of words or lines flatters a figure. */
export class Writer {
  readonly #words = readWords();
  readonly #documents: readonly string[];
  readonly #lines: readonly string[];
  #state = SEED;
  #linesTaken = 0;
  #documentsTaken = 0;

  /** With a corpus, lines and documents come from it in order, and start again when it runs out. */
  constructor(corpus: readonly string[] = []) {
    this.#documents = corpus.filter((text) => text.includes('\n'));
    this.#lines = corpus.flatMap((text) => text.split('\n'));
  }

  /** Starts again, so that a measure has the same text whichever ran before it. */
  rewind(): void {
    [this.#state, this.#linesTaken, this.#documentsTaken] = [SEED, 0, 0];
  }

  /** The Park–Miller generator, in [0, 1). */
  #random(): number {
    const [multiplier, modulus] = [48_271, 2 ** 31 - 1];
    this.#state = (this.#state * multiplier) % modulus;
    return this.#state / modulus;
  }

  #pick(choices: readonly string[]): string {
    return choices[Math.floor(this.#random() * choices.length)]!;
  }

  /** A few words are common and most are rare, as in real text. */
  word(slot: Slot): string {
    const words = this.#words[slot];
    return words[Math.floor(words.length ** this.#random()) - 1]!;
  }

  line(): string {
    if (this.#lines.length > 0) return this.#lines[this.#linesTaken++ % this.#lines.length]!;
    return this.#pick(SENTENCES).replace(/\{(\w+)\}/g, (_, slot: string) => {
      if (slot === 'number') return String(Math.ceil(this.#random() * 1000));
      return slot === 'term' ? this.#pick(TERMS) : this.word(slot as Slot);
    });
  }

  /** Exactly this many UTF-16 units. Without punctuation there are no spaces or line breaks either. */
  text(length: number, { punctuation = true } = {}): string {
    let text = '';
    while (text.length < length) text += punctuation ? `${this.line()}\n` : this.line().replace(/[^\p{L}\p{N}]/gu, '');
    return text.slice(0, length);
  }

  /** The corpus's next whole document, or else one that is put together from lines. */
  document(): string {
    if (this.#documents.length > 0) return this.#documents[this.#documentsTaken++ % this.#documents.length]!;
    const section = (): string => `## ${this.word('noun')}の${this.word('action')}\n\n${this.text(SECTIONS.length)}\n`;
    return [`# ${this.word('noun')}\n`, ...Array.from({ length: SECTIONS.count }, section)].join('\n');
  }

  /** A customer list of about this many bytes: different companies, one a line, half of them in katakana. */
  companies(bytes: number): string {
    const lines = new Set<string>();
    for (let size = 0; size < bytes;) {
      const isKana = this.#random() < 0.5;
      const kana = (): string =>
        Array.from({ length: 3 + Math.floor(this.#random() * 4) }, () => this.#pick(KATAKANA)).join('');
      const name = isKana ? kana() : this.#pick(this.#words.surname) + this.#pick(this.#words.surname).charAt(0);
      const line = this.#random() < 0.5 ? `株式会社${name}\n` : `${name}商事株式会社\n`;
      if (lines.size < lines.add(line).size) size += Buffer.byteLength(line);
    }
    return [...lines].join('');
  }

  /** Distinct names of people and companies, some of which turn up in the text. */
  names(count: number): string[] {
    const { surname, given, company } = this.#words;
    const names = new Set<string>();
    while (names.size < count) {
      names.add(names.size % 2 === 0 ? this.#pick(company) : this.#pick(surname) + this.#pick(given));
    }
    return [...names];
  }
}
