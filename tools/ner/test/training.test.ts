import { join } from 'node:path';
import { tempFolder } from '@sumikeshi/testing';
import { describe, expect, it } from 'vitest';
import { readArrays, unpackArrays } from '../../../packages/redact-ner/src/tagger/array-file.js';
import { Lexicon, LEXICON_FILE } from '../../../packages/redact-ner/src/tagger/lexicon.js';
import { MODEL_FILE, packModel, unpackModel } from '../../../packages/redact-ner/src/tagger/model.js';
import { Tagger } from '../../../packages/redact-ner/src/tagger/tagger.js';
import { loadTokenizer } from '../../../packages/redact-ner/src/tokenizer/tokenizer.js';
import { splitWords } from '../../../packages/redact-ner/src/words/words.js';
import { readCorpus } from '../src/corpus.js';
import { score } from '../src/evaluation/score.js';
import { missedTargets } from '../src/evaluation/table.js';
import { Grammar } from '../src/generator/grammar.js';
import { Random } from '../src/random.js';
import { Encoder } from '../src/training/encoder.js';
import { trainModel } from '../src/training/train-model.js';

function grammarOf(source: string) {
  const grammar = new Grammar();
  grammar.read(source);
  return grammar;
}

describe('the grammar', () => {
  it('labels what it fills in', () => {
    const grammar = grammarOf('[note]\n\\| «person:<name:upper>»{さん|さん}\\n\n\n[name] words\nken');
    expect(grammar.generate('note', new Random(1))).toEqual({
      text: '| KENさん\n',
      entities: [{ start: 2, end: 5, type: 'person' }],
    });
  });

  it.each([
    ['[note]\n{a|b', /Unclosed/],
    ['[note]\na|b', /Stray/],
    ['[note]\na\n\n[note]\nb', /repeated/],
    ['[note]\n<nothing>', /no \[nothing\]/],
  ])('refuses %j', (source, message) => {
    expect(() => grammarOf(source).generate('note', new Random(1))).toThrow(message);
  });

  it('reads the shipped files', () => {
    expect(Grammar.load().wordsOf('title')).toContain('部長');
  });
});

describe('training', async () => {
  const tokenizer = (await loadTokenizer()).tokenizer!;
  const lexicon = new Lexicon(readArrays(LEXICON_FILE));
  const grammar = grammarOf(
    '[note]\n«person:<word>»に聞く\n<word>を直す\n\n[word] words\nアルマ ボリス カメラ ドア エマ フォント グレン ハンドル',
  );

  function train(seed: number) {
    const random = new Random(seed);
    const encoder = new Encoder(tokenizer, lexicon);
    const sentences = Array.from({ length: 200 }, () => encoder.encode(grammar.generate('note', random))).flat();
    return packModel(trainModel([{ sentences, share: 1 }], encoder.ids, random, () => {}));
  }

  it('gives a model that finds an unseen name by its context', () => {
    const tagger = new Tagger(unpackModel(unpackArrays(train(1), MODEL_FILE)), lexicon);
    expect(tagger.find(splitWords('ゼルバノに聞く', tokenizer))).toMatchObject([{ start: 0, end: 4, type: 'person' }]);
    expect(tagger.find(splitWords('ゼルバノを直す', tokenizer))).toEqual([]);
  });

  it('gives the same bytes for the same seed only', () => {
    expect(train(1).equals(train(1))).toBe(true);
    expect(train(1).equals(train(2))).toBe(false);
  });
});

describe('evaluation', () => {
  const examples = [
    { text: '株式会社ノラの件', entities: [{ start: 0, end: 6, type: 'company' }] },
    { text: '山田太郎です', entities: [{ start: 0, end: 4, type: 'person' }] },
  ];
  const figures = score(examples, (text) => (text.startsWith('株') ? [{ start: 4, end: 7 }] : [{ start: 0, end: 2 }]));

  it('counts a name only when all but its legal form is hidden', () => {
    expect(figures).toEqual({ company: 100, person: 0, collateral: 25 });
  });

  it('names each missed target, and one for a type that the corpus lacks', () => {
    const targets = { company: 100, person: 1, org: 1, collateral: 24 };
    expect(missedTargets([{ name: 'set', figures, targets }])).toEqual(['set person', 'set org', 'set collateral']);
  });

  it('reads a corpus as Windows saves it, and names the line of a bad one', () => {
    const folder = tempFolder({
      'good.jsonl': '\ufeff{"text":"a"}\r\n\r\n',
      'empty.jsonl': '\n',
      'type.jsonl': '{"text":"a","entities":[{"start":0,"end":1,"type":"Person"}]}',
      'bad.jsonl': '{"text":"a"}\n{"text":"a","entities":[{"start":0,"end":2,"type":"org"}]}',
    });
    expect(readCorpus(join(folder, 'good.jsonl'))).toEqual([{ text: 'a', entities: [] }]);
    expect(() => readCorpus(join(folder, 'bad.jsonl'))).toThrow(/bad\.jsonl:2: /);
    expect(() => readCorpus(join(folder, 'type.jsonl'))).toThrow(/type\.jsonl:1: /);
    expect(() => readCorpus(join(folder, 'empty.jsonl'))).toThrow(/is empty/);
  });
});
