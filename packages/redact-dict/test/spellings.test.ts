import { describe, expect, it } from 'vitest';
import { redactorOf } from './sample-dictionary.js';

describe('a listed name', () => {
  it.each([
    [
      'HibariSoft',
      ['hibarisoft', 'ＨＩＢＡＲＩＳＯＦＴ', 'Hibari Soft', 'hibari-soft', 'Hibari\r\n  Soft', 'Hibari**Soft'],
    ],
    ['HibariSoft', ['Hibari+Soft', 'Hibari%20Soft', 'Hibari&nbsp;Soft', 'hibari\\_soft', 'Hi\u00adbari\u0336Soft']],
    [
      'クロガネ商会',
      ['ｸﾛｶﾞﾈ商会', 'クロガネ商会'.normalize('NFD'), 'クロガネ・商會', 'くろがね商会', 'クロガネ\u200d商会'],
    ],
    ['高崎', ['髙﨑', '高嵜', '%E9%AB%99%E5%B4%8E', '&#39640;崎', '\\u9ad8\\u5d0e', '\\351\\253\\230\\345\\264\\216']],
    ['齋藤 吉乃', ['斎藤吉乃', '斉藤　𠮷乃', '齊藤+吉乃']],
    ['霞ヶ丘', ['霞ケ丘']],
    ['株式会社クロガネ', ['クロガネ', '㈱クロガネ', 'クロガネ（株）', '合同会社 クロガネ', 'クロガネ Co., Ltd.']],
    ['Hibari Inc.', ['Hibari', 'HIBARI LLC', 'Hibari, Inc.', 'Hibari株式会社']],
    ['Hibari & Co.', ['Hibari']],
    ['林株式会社', ['(株)林', '有限会社林']],
    ['Café Noël', ['CAFE NOEL', 'café noël'.normalize('NFD')]],
    ['Großmann', ['GROSSMANN']],
    ["O'Hara", ['O’Hara']],
    ['Studio 21', ['studio+21']],
    ['a.*(b', ['a.*(b']],
    ['---', ['---']],
  ])('%s is hidden as %j', (name, spellings) => {
    const redact = redactorOf(name);
    for (const spelling of spellings) expect(redact(`「${spelling}」`)).toBe('「[Client_A]」');
  });

  it.each([
    ['Mori', 'getMoriClient MORI_DB feat/mori-2 mori2 APIMORIKey', 'get#Client #_DB feat/#-2 #2 APIMORIKey'],
    ['Mori', 'MORIKey と mori様', '#Key と #様'],
    ['Mori', '"a\\nmori"', '"a\\n#"'],
    ['Mori', 'Morikawa', '#kawa'],
    ['Hibari', 'myhibaridb', 'my#db'],
    ['hibari.example', 'https://api.HIBARI.example/ /hibari\\.example/', 'https://api.#/ /#/'],
    ['Hibari+', 'hibari+の件', '#+の件'],
    ['21st Lab', '50%21ST LAB', '50%#'],
    ['Hibari Inc.', 'We met Hibari LLC. The Hibari company grew.', 'We met #. The # company grew.'],
  ])('%s is found in %j', (name, text, expected) => {
    expect(redactorOf(name)(text)).toBe(expected.replaceAll('#', '[Client_A]'));
  });

  it.each([
    ['Mori', 'a memorial to humorists'],
    ['田村', '山田・村上、上田 村井'],
    ['林株式会社', '林の中'],
    ['Déco', 'de facto'],
    ['K2', 'k21'],
    ['C++', 'a b c'],
    ['あおい', 'アオイ'],
    ['a.*(b', 'axx(b'],
  ])('%s is not seen in %j', (name, text) => {
    expect(redactorOf(name)(text)).toBe(text);
  });
});

describe('names that meet', () => {
  it.each([
    [['黒金', '黒金太郎'], '黒金太郎と黒金', '[Client_B]と[Client_A]'],
    [['黒金技研', '技研工房'], '黒金技研工房', '[Client_A]'],
    [['Mori', 'Rene'], 'Rene\u0301mori', '[Client_B][Client_A]'],
    [['黒金'], '黒金黒金', '[Client_A][Client_A]'],
    [['hibari', 'HIBARI'], 'HIBARI Hibari', '[Client_B] [Client_A]'],
    [['Mori', 'Hibari'], 'morihibarimorimori', '[Client_A][Client_B]morimori'],
    [['Mori', 'Hibari'], 'mori\u200bhibari%6dori', '[Client_A]\u200b[Client_B][Client_A]'],
  ])('%j in %j become %j', (names, text, expected) => {
    expect(redactorOf(...names)(text)).toBe(expected);
  });
});

describe('a marker', () => {
  it('is not damaged by a client who is named like a part of it', () => {
    const text = '[Entity] [Entity_1] [Client_B] [Person_A_2] [Project_A] [REDACTED_EMAIL]';
    expect(redactorOf('Entity', 'Client', 'Person', 'A', '1', 'Email', 'Project A')(text)).toBe(text);
  });

  it.each(['[Client_Hibari]', '[REDACTED_old_HIBARI_hibari]'])('is hidden whole when it holds a name: %s', (text) => {
    expect(redactorOf('Hibari')(text)).toBe('[Client_A]');
  });
});
