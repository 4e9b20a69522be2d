import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { splitSections } from '../src/markdown/sections.js';

const outline = (note: string) => splitSections(note, 'memo').map(({ title, text }) => [title, text]);

describe('splitting a note', () => {
  it('gives each heading its text, and the text before the first heading the name of the file', () => {
    expect(outline('前書き\n# 一\n本文\n\n## 二 ##\n続き\n##　C#\n')).toEqual([
      ['memo', '前書き'],
      ['一', '本文'],
      ['二', '続き'],
      ['C#', ''],
    ]);
  });

  it.each([
    ['a code fence', '```sh\n# comment\n```'],
    ['a tilde fence that holds backticks', '~~~\n```\n# comment\n~~~'],
    ['a long fence that holds a short one', '````\n```\n# comment\n```\n````'],
    ['a fence in a list', '- ```\n  # comment\n  ```'],
    ['a fence that holds an opening line', '```\n```sh\n# comment\n```'],
    ['a fence that its list ends', '- 手順\n  ```sh\n  # comment'],
    ['a <pre> element', '<pre>\n# comment\n\n# more\n</pre>'],
    ['a quote', '> # 引用'],
    ['a comment', '<!--\n# old\n-->'],
    ['indented code', 'x\n\n    # comment'],
    ['a hashtag', '#123 を参照'],
    ['inline code', '```x``` と書く'],
    ['a rule under a list', '- 項目\n---'],
    ['a rule under a paragraph', '一行目\n二行目\n---'],
    ['a rule after a blank line', '本文\n\n---'],
  ])('finds no heading in %s', (_, text) => {
    expect(outline(`# 一\n${text}\n# 二\nx`)).toEqual([
      ['一', text],
      ['二', 'x'],
    ]);
  });

  it('reads underlined headings', () => {
    expect(outline('一\n===\n本文\n\n二\n---\n続き')).toEqual([
      ['一', '本文'],
      ['二', '続き'],
    ]);
  });

  it('takes a title and a date from front matter, and shows none of it as text', () => {
    const note = '---\ntitle: "認証: 方針"\n# yaml comment\ndate: 2026-03-04\n---\n本文';
    expect(splitSections(note, 'memo')).toMatchObject([{ title: '認証: 方針', text: '本文', date: '2026-03-04' }]);
  });

  it.each([
    ['# a comment\ntitle: Real', 'Real'],
    ['title: Real # a comment', 'Real'],
    ['title: >\n  Real\n  title', 'Real title'],
    ["title: 'It''s real'", "It's real"],
    ['"title": 2026', '2026'],
    ['name: Real\ndescription: not: valid', 'Real'],
    ['description: not: valid\nname: Real', 'Real'],
    ['title: [WIP] 認証\ntags: [a]', '[WIP] 認証'],
    ['title: 方針: 認証\ndate: 2026-03-04', '方針: 認証'],
    ['meta:\n  title: Nested\ntitle:', 'memo'],
  ])('reads the front matter %j as the title %s', (yaml, title) => {
    expect(outline(`---\n${yaml}\n---\n本文`)).toEqual([[title, '本文']]);
  });

  it('searches tags that are written one to a line', () => {
    expect(splitSections('---\ntags:\n  - oauth\n  - sso\n---\n本文', 'memo')[0].context).toMatch(/oauth.*sso/);
  });

  it("says when a title is only the file's name", () => {
    const flags = (note) => splitSections(note, 'memo').map(({ titleIsFileName }) => titleIsFileName);
    expect([flags('前書き\n# 一\nx\n#\ny'), flags('---\ntitle: 題\n---\nx')]).toEqual([
      [true, undefined, true],
      [undefined],
    ]);
  });

  it('does not mistake an opening rule for front matter', () => {
    expect(outline('---\n# 一\n本文\n\n---\n')).toContainEqual(['一', '本文\n\n---']);
  });

  it('nor a section between two rules, though it is valid YAML', () => {
    expect(outline('---\n\n## 一\n\nDecision: yes\n\n---\n')).toContainEqual(['一', 'Decision: yes\n\n---']);
  });

  it('keeps stock parts under their title, and other headings apart when it is no record', () => {
    expect(outline('# 3. Redis を使う\n## 概要\n遅い\n## 決定\n使う\n## 移行手順\n順に')).toEqual([
      ['3. Redis を使う', '## 概要\n遅い\n## 決定\n使う'],
      ['移行手順', '順に'],
    ]);
  });

  it.each([
    ['## 2026/3/4 認証\nx', 'memo', '2026-03-04'],
    ['## 認証\n- **日付**: 2026年3月4日', 'memo', '2026-03-04'],
    ['# 2026-03-04\n## 認証\nx', 'memo', '2026-03-04'],
    ['## 認証\nx', '2026-03-04-auth', '2026-03-04'],
    ['## 認証\n開催日: 2026年3月4日', 'memo', '2026-03-04'],
    ['## 認証\n| 項目 | 内容 |\n|---|---|\n| 日時 | 2026/03/04 |\n| 場所 | 本社 |', 'memo', '2026-03-04'],
    ['# 認証\n## 日時\n2026年3月4日', 'memo', '2026-03-04'],
    ['## 認証\nx', '20260304_mtg', '2026-03-04'],
    ['---\ncreated: 2026-03-04\n---\nx', 'memo', '2026-03-04'],
    ['## 2026-02-30 認証\nx', 'memo', undefined],
    ['## 認証\n期限は 2027-01-01', 'memo', undefined],
  ])('dates %j in the file %s as %s', (note, name, date) => {
    expect(splitSections(note, name).map((section) => section.date)).toEqual([date]);
  });

  it.each([' ', '#', '`', '-', '\n', '```\n', '<!--', '# a '])('copes with %j a million times', (piece) => {
    expect(outline(`# 一\n本文\n${piece.repeat(1_000_000)}x`)[0]![0]).toBe('一');
  });

  it('loses, repeats and reorders no word, whatever the markup', () => {
    const before = fc.constantFrom('', '', '# ', '### ', '- ', '    ', '> ', '```', '~~~', '<!--', '\n');
    const markup = fc.constantFrom('', '---', '===', '```', '~~~', '-->', '#', '## 背景', '\u2028', '\ud800');
    fc.assert(
      fc.property(fc.array(fc.tuple(before, fc.array(markup, { maxLength: 2 })), { maxLength: 20 }), (lines) => {
        const note = lines.map(([start, after], index) => [`${start}w${index}`, ...after].join('\n')).join('\n');
        // A heading with only subsections is in their context, and nowhere else.
        const sections = splitSections(note, 'memo');
        const shown = sections.flatMap(({ title, text }) => `${title}\n${text}`.match(/w\d+/g) ?? []);
        const above = sections.flatMap(({ context }) => context.match(/w\d+/g) ?? []);
        const words = lines.map((_, index) => `w${index}`);
        expect(shown).toEqual(words.filter((word) => shown.includes(word)));
        expect(new Set([...shown, ...above])).toEqual(new Set(words));
      }),
      { numRuns: 3000 },
    );
  });
});
