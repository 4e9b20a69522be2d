import { describe, expect, it } from 'vitest';
import { splitSections } from '../src/markdown/sections.js';

const decisions = (note: string) =>
  splitSections(note, 'memo').map(({ title, text, decided }) => [
    title,
    decided && text.slice(decided.start, decided.end),
  ]);

describe('a decision record is one section', () => {
  it.each([
    [
      '# 7. Store times in UTC\n\nDate: 2026-02-01\n\n## Status\n\nAccepted\n\n## Context\n\nZones differ.\n\n## Decision\n\nUse UTC.\n\n## Consequences\n\nConvert.\n\n## Migration\n\nLater.',
      '7. Store times in UTC',
      '## Decision\n\nUse UTC.',
    ],
    [
      '# Pick a bundler\n## Context and Problem Statement\nSlow.\n## Considered Options\n* A\n## Decision Outcome\nChosen option: B.\n### Confirmation\nCI.\n## Pros and Cons of the Options\n### A\nOld.',
      'Pick a bundler',
      '## Decision Outcome\nChosen option: B.\n### Confirmation\nCI.',
    ],
    [
      '# 帳票\n## 1. 背景\n遅い。\n## 2. 検討した案\n### 案 A\n#### 結論\n否。\n## 3. 決定（Decision）\nB。',
      '帳票',
      '## 3. 決定（Decision）\nB。',
    ],
    [
      '# 帳票\n- ステータス: 承認\n## 経過\n遅い。\n## ✅ 決定: B にする\n速い。',
      '帳票',
      '## ✅ 決定: B にする\n速い。',
    ],
    ['## ADR-2 帳票\n## 背景\n遅い。\n### 詳細\n重い。\n## 決定\nB。', 'ADR-2 帳票', '## 決定\nB。'],
    ['---\ntitle: 帳票\n---\n## Status\nAccepted\n## Decision\nB.', '帳票', '## Decision\nB.'],
  ])('%j', (note, title, decided) => expect(decisions(note)).toEqual([[title, decided]]));

  it('each of several in one file', () => {
    const record = (number) => `## ADR-${number}\n### 選択肢\n#### 甲\nx\n### 決定\n${number} にする。\n`;
    expect(decisions(`# 記録\n${record(1)}${record(2)}`)).toEqual([
      ['ADR-1', '### 決定\n1 にする。'],
      ['ADR-2', '### 決定\n2 にする。'],
    ]);
  });
});

it.each([
  '決定事項・理由',
  'Decision and Rationale',
  'Decision ✅',
  'Decision {#d}',
  '２．決定',
  '決定 - Decision',
  '方針',
])('a record has its decision under %s', (title) => {
  const note = `# 帳票\n## 背景\n遅い。\n## 選択肢\n### 甲\nx\n## ${title}\n乙。\n## Outcome\n速くなった。`;
  expect(decisions(note)).toEqual([['帳票', `## ${title}\n乙。`]]);
});

it("a template's guidance is not the decision", () => {
  expect(decisions('# ADR 1\n## Decision\n\n<!-- Say what. -->\n\nUse B.')).toEqual([['ADR 1', 'Use B.']]);
  expect(decisions('# 甲\n**Decision:**\n\nUse B.\n\nMore.')).toEqual([['甲', '**Decision:**\n\nUse B.']]);
});

it.each([
  '# Guide\n## Install\nx\n## Options\ny\n## Rollback\nz\n## Conclusion\nThanks.',
  '# 定例\n## 状況\nw\n## 在庫\nx\n## 返品\ny\n## 決定事項\nz\n## 課題\nv',
])('%j is no record', (note) => expect(decisions(note).length).toBeGreaterThan(3));

it.each(['**Decision**\n\nB.', '【決定事項】B。', '■ 結論\n- B。\n- C。'])('%j is a labelled decision', (decided) => {
  expect(decisions(`# 甲\n遅い。\n\n${decided}\n\n続き。`)).toEqual([['甲', decided]]);
});

it.each(['Rejected', '却下'])('a record that is %s does not stand', (status) => {
  expect(splitSections(`# ADR 1\n## Status\n${status}\n## Decision\nB.`, 'memo')).toMatchObject([{ superseded: true }]);
});

it('minutes keep their topics apart', () => {
  const titles = decisions('# 2026-02-01 定例\n## 在庫\nx\n## 返品\ny\n## 決定事項\nz').map(([title]) => title);
  expect(titles).toEqual(['在庫', '返品', '決定事項']);
});

it('one labelled line is what was decided, and one of several is not', () => {
  expect(decisions('# 甲\n遅い。\n- **決定**: B。\n理由: 速い。\n# 乙\n決定: A。\n決定: B。')).toEqual([
    ['甲', '- **決定**: B。'],
    ['乙', undefined],
  ]);
});

it.each([
  ['Date: September 9, 2025', '2025-09-09'],
  ['**Date:** 21st Nov 2025', '2025-11-21'],
  ['| Date | Tue, Sept. 2nd, 2025 |', '2025-09-02'],
  ['Decided: 05-Jan-2026', '2026-01-05'],
  ['<table><tr><th>日付</th><td>２０２６年１月５日</td></tr></table>', '2026-01-05'],
  ['Date: February 30, 2026', undefined],
  ['Date: 03/04/2026', undefined],
])('dates %j as %s', (line, date) => expect(splitSections(`# 甲\n${line}`, 'memo')[0].date).toBe(date));
