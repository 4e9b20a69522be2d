import { expect, test } from 'vitest';
import { builtInTemplate, pageForClient, renderReport, type Language } from '../src/index.js';

function proposal(given: object, language: Language = 'ja', timeZone = 'Asia/Tokyo') {
  const { template, data } = pageForClient(builtInTemplate('plan-brief', language), { user_request: '連携', ...given });
  const html = renderReport(template, data, { timeZone });
  return html
    .slice(html.indexOf('<body>'))
    .replace(/<[^>]*>/g, '')
    .trim()
    .split(/\n+/);
}

test("a proposal is dated by the writer's day, and ends as a Japanese letter does", () => {
  const data = { prepared_for: 'ミズナラ文具 御中', prepared_by: '水野', generated_at: '2026-05-08T16:30:00Z' };
  expect(proposal(data)).toEqual(['ミズナラ文具 御中', '2026年5月9日', '水野', 'ご提案書', '連携', '以上']);
  expect(proposal(data, 'en', 'UTC')).toEqual(['ミズナラ文具 御中', 'May 8, 2026', '水野', 'Proposal', '連携']);
});

test.each([
  ['2026-05-09', '2026年5月9日'],
  ['令和8年5月吉日', '令和8年5月吉日'],
  ['2026-13-45', '2026-13-45'],
])('the date %s is shown as %s', (given, shown) => {
  expect(proposal({ generated_at: given })[0]).toBe(shown);
});

test('only the option that is marked is recommended, and each has its own estimate', () => {
  const options = [{ name: '手作業' }, { name: '自動', recommended: true, estimate: '35万円' }];
  expect(proposal({ options }).slice(3, -1)).toEqual([
    '案 1',
    '手作業',
    '案 2 おすすめ',
    '自動',
    '費用と期間 ',
    '35万円',
  ]);
});

test('data that does not fit is refused with its field', () => {
  expect(() => proposal({ options: [{ name: '自動', estimate: 35 }] })).toThrow('options[0].estimate must be text');
});
