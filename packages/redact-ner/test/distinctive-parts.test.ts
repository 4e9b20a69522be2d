import { describe, expect, it } from 'vitest';
import { distinctivePartsOf, isCutFromWords } from '../src/index.js';

describe("the part of a client's name that a guard looks for", () => {
  it.each([
    ['株式会社鵜殿製作所', '鵜殿'],
    ['大阪鵜殿運輸', '鵜殿'],
    ['トルベリア商事', 'トルベリア'],
    ['ﾄﾙﾍﾞﾘｱ商事', 'トルベリア'],
    ['ホテルトルベリア', 'トルベリア'],
    ['鵜殿ロジスティクス', '鵜殿'],
  ])('of %s is %s', (name, part) => expect(distinctivePartsOf(name)).toEqual([part]));

  it.each(['佐藤工務店', '北海道物産', '総合システム開発', 'グローバルパートナーズ', 'さくら商店', '株式会社', ''])(
    'is nothing for %j, whose words are anyone’s',
    (name) => expect(distinctivePartsOf(name)).toEqual([]),
  );
});

describe('letters that spell such a part', () => {
  const isCut = (marked: string) =>
    isCutFromWords(marked.replace(/[‹›]/g, ''), { start: marked.indexOf('‹'), end: marked.indexOf('›') - 1 });

  it.each(['‹ストラ›イプの柄', 'インス‹トール›する', '関‹東北›部の倉庫', 'テス‹ト、ルベ›ル', 'ｲﾝｽ‹ﾄｰﾙ›する'])(
    'are chance in %s',
    (marked) => expect(isCut(marked)).toBe(true),
  );

  it.each(['‹鵜殿›の倉庫', '旧‹鵜殿›向け', '‹鵜殿›案件', '‹鵜 殿›の倉庫', '‹トルベリア›サーバー', '‹トルベリア›'])(
    'are the name in %s',
    (marked) => expect(isCut(marked)).toBe(false),
  );
});
