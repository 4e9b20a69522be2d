import { loadScope } from '@sumikeshi/project';
import { builtInTemplate } from '@sumikeshi/report';
import { STRICT_KATAKANA } from '@sumikeshi/testing';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BlockedError, openProject, render, search } from '../src/index.js';
import { loadLayer2 } from '../src/layers/layer2.js';
import { finalScan } from '../src/layers/layer3.js';
import { makePage } from '../src/output/page.js';
import { resultLines, textOfLines } from '../src/output/terminal.js';
import { GROUP, RULES, sampleGroup } from './sample-group.js';

const withNote = (text: string, setup = {}) => sampleGroup({ notes: { 'hibari-cms': { 記録: text } }, ...setup });
const mainOf = (html: string) => /<main>([^]*)<\/main>/.exec(html)[1];
const textOf = (html: string) =>
  mainOf(html)
    .replace(/<\/(?:p|h\d|dt|dd)>/g, '\n')
    .replace(/<[^>]*>/g, '');
const matchesIn = (html: string) => [...html.matchAll(/"matchedword">([^<]*)/g)].map(([, word]) => word);
const listing = (...names: string[]) => ({
  [`work/app/${RULES}/client-redaction.yaml`]: `schema_version: client-redaction.v1\nclients:\n${names
    .map((name, at) => `  - { rule_id: c${at}, name: ${name}, replace_with: "[Client_${at}]" }\n`)
    .join('')}`,
});
const FILLER = '| ほかの作業 | 毎月の初めに行う | なし |\n'.repeat(30);
const tableUnder = (header: string) =>
  `| 作業     | ${header} | 備考 |\n| ------ | --- | --- |\n${FILLER}| 棚卸 | 毎晩 | なし |\n${FILLER}`;

describe('a snippet cut inside a table or code', () => {
  test("keeps the table's header, redacted and counted, beside the note's own text", async () => {
    const note = tableUnder('NoraiCorp の佐藤さん');
    const { project } = await withNote(note);
    const { report, html, lines } = await search(project, { query: '棚卸', group: GROUP, html: true, columns: 77 });
    const [{ snippet, snippet_before: before }] = report.results;
    expect(note).toContain(snippet.replaceAll('…', ''));
    expect(before).toMatch(/^\| 作業 \| \[Client_A\] の\[Entity\]さん \| 備考 \|\n\| --- \| --- \| --- \|\n/);
    expect(report.redaction_count).toEqual({ dict: 1, ner: 1 });
    expect(html).toMatch(/<th>.*\[Client_A\].*<\/th>/);
    expect(textOfLines(lines[0].snippet)).toMatch(/作業 +│ \[Client_A\][^]*棚卸 +│ 毎晩/);
  });

  test('looks the same when the search is saved and rendered, and says what was hidden earlier', async () => {
    const { project } = await withNote(tableUnder('NoraiCorp の佐藤さん'));
    const { report, html } = await search(project, { query: '棚卸', group: GROUP, html: true });
    const again = await render(project, {
      template: 'search-report',
      data: JSON.parse(JSON.stringify(report)),
      group: GROUP,
    });
    expect(mainOf(again.html)).toBe(mainOf(html));
    expect(again.html).toMatch(
      /墨消し済み: 2 件[^\n]*\n+<footer class="audit-summary">redacted: dict 0 件 \+ NER 0 件</,
    );
    expect(html).not.toContain('墨消し済み');
  });

  test('is not blocked by a long katakana word that only the header has', async () => {
    const { project } = await withNote(tableUnder('実行スケジュール'), { files: STRICT_KATAKANA });
    const { report } = await search(project, { query: '棚卸', group: GROUP, html: true, columns: 77 });
    expect(report.results[0].snippet_before).toContain('| 実行… |');
  });

  test('stays code, and what follows the code does not become it', async () => {
    const { project } = await withNote(`\`\`\`sh\n${'# **step**\n'.repeat(60)}run stocktake\n\`\`\`\n**終わり**`);
    const { html } = await search(project, { query: 'stocktake', group: GROUP, html: true });
    expect(html).toMatch(/<pre[^]*# \*\*step\*\*[^]*stocktake[^]*<\/pre>[^]*<strong>終わり/);
  });
});

describe('highlights', () => {
  test('cover the query, a synonym, an inflection and another wording', async () => {
    const { project } = await withNote('ログインは login 画面で。失敗は retries を数え、棚卸する。');
    const { html } = await search(project, { query: 'ログイン retry', also: ['棚卸'], group: GROUP, html: true });
    expect(matchesIn(html)).toEqual(['ログイン', 'login', 'retries', '棚卸']);
  });

  test.each([[{ query: '棚卸 北斗倉庫' }], [{ query: '棚卸', also: ['北斗倉庫'] }]])(
    'tell nothing of a hidden word in %j',
    async (asked) => {
      const { project } = await withNote('棚卸は北斗倉庫と決めた。倉庫で行う。client も見る。', {
        files: listing('北斗倉庫'),
      });
      const { html } = await search(project, { ...asked, group: GROUP, html: true });
      expect(textOf(html)).toContain('[Client_0]と決めた。倉庫で');
      expect(matchesIn(html)).toEqual(['棚卸']);
    },
  );
});

describe('rendering Markdown', () => {
  test.each([
    ['担当は佐**藤**さん。佐藤に聞く。', /佐|藤/],
    ['担当は[佐](a.md)`藤`さん。', /佐|藤/],
    ['担当は&#x4f50;*藤*さん。', /佐|藤/],
    ['担当は株式会社**あおぞら**堂。', /あおぞら/],
    ['担当は taro\\_sato\\@kirameki\\.co\\.jp まで。', /taro|sato|kirameki/],
    ['担当は _Norai_ Corp。', /Norai/],
  ])('shows no name that markup split in %s', async (text, name) => {
    const { project } = await withNote(text);
    const { report, html } = await search(project, { query: '担当', group: GROUP, html: true });
    const brief = await render(project, {
      template: 'plan-brief',
      data: { user_request: 'a', my_understanding: text },
      redact: true,
    });
    for (const shown of [report.results[0].snippet, textOf(html), textOf(brief.html)]) {
      expect(shown).toMatch(/担当は.*\[[A-Z]/);
      expect(shown).not.toMatch(name);
    }
  });

  // "table" is also one of the page's own words, which the scan excuses.
  const NAMES = ['NoraiCorp', 'ノライ商事', '北斗倉庫', 'table'];
  const AROUND = [
    ['**', '**'],
    ['*', '*'],
    ['_', '_'],
    ['~~', '~~'],
    ['`', '`'],
    ['``` ', ' ```'],
    ['[', '](a.md)'],
    ['[', '](<a.md>)'],
    ['[', '](a.md "(t")'],
    ['[', '][]'],
    ['![', '](a.png)'],
    ['***', '***'],
    ['\\', ''],
    ['&shy;', ''],
    ['<br>', ''],
    ['', ''],
    ['\n:::\n', ''],
    ['\n\n# ', '\n'],
    ['\n```\n', '\n```\n'],
    ['\n- [ ] ', ''],
    ['|', '|\n|-|-|\n'],
  ];
  const splitName = fc
    .tuple(
      fc.constantFrom(...NAMES),
      fc.nat(8),
      fc.nat(8),
      fc.array(fc.constantFrom(...AROUND), { minLength: 1, maxLength: 2 }),
    )
    .map(([name, a, b, signs]) => {
      const [start, end] = [a % name.length, (b % name.length) + 1].sort();
      const middle = signs.reduce((text, [open, close]) => open + text + close, name.slice(start, end));
      return `棚卸 ${name.slice(0, start)}${middle}${name.slice(end)} 以上`;
    });
  const hasName = (shown: string) => NAMES.some((name) => new RegExp(`(?<![a-z])${name}(?![a-z])`).test(shown));

  test('never joins text into a listed name that the scan then passes, even if Layer 2 hid nothing', async () => {
    const { project } = await sampleGroup({ files: listing(...NAMES) });
    const layer2 = await loadLayer2(loadScope(project));
    let joined = 0;
    fc.assert(
      fc.property(splitName, (snippet) => {
        const data = { query: '棚卸', results: [{ title: '', snippet }] };
        const page = makePage(builtInTemplate('search-report', 'ja'), data);
        const text = textOfLines(resultLines(data.results[0], 77, {}).snippet);
        if (hasName(textOf(page.html))) expect(finalScan(layer2, { data, page })).not.toEqual([]);
        if (hasName(text)) expect(finalScan(layer2, { data, drawn: [{ text, current: false }] })).not.toEqual([]);
        joined += Number(hasName(textOf(page.html)) && !hasName(snippet));
      }),
      { seed: 12, numRuns: 500 },
    );
    expect(joined).toBeGreaterThan(50);
  });

  test('gives a search that is either blocked or free of listed names, on the page and in the terminal', async () => {
    const outcomes = [];
    for (const note of fc.sample(splitName, { seed: 12, numRuns: 25 })) {
      const { project } = await withNote(note, { files: listing(...NAMES) });
      const output = await search(project, { query: '棚卸', group: GROUP, html: true, columns: 77 }).catch(
        (error) => error,
      );
      if (output instanceof BlockedError) continue;
      outcomes.push(hasName(textOf(output.html)) || hasName(textOfLines(output.lines[0].snippet)));
    }
    expect(outcomes.length).toBeGreaterThan(20);
    expect(outcomes).not.toContain(true);
  });
});

test("a listed name in one of our own warnings does not block a search's page", async () => {
  const { pc, env } = await withNote('棚卸は毎晩。', { files: listing('tokenizer') });
  const project = openProject({ cwd: pc.root, home: pc.home, env: { ...env, CCH_NER_DISABLE_TOKENIZER: '1' } });
  expect(textOf((await search(project, { query: '棚卸', group: GROUP, html: true })).html)).toContain(
    'tokenizer unavailable',
  );
});

test("a page gives the time in the environment's zone", async () => {
  const { pc, env } = await sampleGroup({});
  const now = () => new Date('2026-05-09T23:30:00Z');
  const project = openProject({ cwd: pc.root, home: pc.home, env: { ...env, TZ: 'Asia/Tokyo' }, now });
  const brief = await render(project, {
    template: 'plan-brief',
    data: { user_request: 'a', generated_at: now().toISOString() },
  });
  for (const { html } of [brief, await search(project, { query: '配色', html: true })])
    expect(html).toContain('2026-05-10 08:30 +09:00');
});

describe("where a Plan Brief's material came from", () => {
  const LOG = '.claude/state/audit/cross-project-search.jsonl';
  async function sources(fields: object, request: object = {}) {
    const { project } = await sampleGroup({});
    const { html } = await render(project, {
      template: 'plan-brief',
      data: { user_request: 'a', ...fields },
      ...request,
    });
    return [...mainOf(html).matchAll(/<dd>(.*)<\/dd>/g)].map(([, value]) => value.replace(/<[^>]*>/g, '').trim());
  }

  test.each([[{}], [{ redact: true }], [{ group: GROUP }]])(
    'names no group, member or folder with %j',
    async (request) => {
      const fields = {
        audit_search_scope: 'project=app / group=Personal Tools (kurogane-shop, hibari-cms)',
        audit_referenced_ids: 'D43, past-plans×3, Tools:P29, hibari-cms#D1, /work/falcon/Plans.md, zonuverika-7',
        audit_redaction_summary: 'dict 2 items + NER 1 item / group=Blue Sky',
        audit_log_path: `/home/dev/falcon/${LOG}`,
      };
      expect(await sources(fields, { ...request, language: 'en' })).toEqual([
        'several projects',
        'D43, past-plans×3, [REDACTED_ID]:P29, [REDACTED_ID]#D1, Plans.md, [REDACTED_ID]',
        'dict 2 items + NER 1 item / [REDACTED_ID]',
        LOG,
      ]);
    },
  );

  test.each([
    [{ audit_search_scope: 'project=app / group=none' }, ['this project']],
    [{ audit_search_scope: { group: 'Tools', members: ['falcon'] } }, ['several projects']],
    [{ audit_search_scope: 'Blue Sky', audit_log_path: 'C:\\falcon\\log.jsonl' }, ['withheld', 'withheld']],
    [{}, []],
  ])('shows %j as %j', async (fields, shown) => expect(await sources(fields)).toEqual(shown));

  test('is filled in from the group that the page is rendered for', async () => {
    expect(await sources({}, { group: GROUP })).toEqual(['this project [Project_A] [Project_B]', LOG]);
  });

  test("is given to a user's own template as it is", async () => {
    const { project } = await sampleGroup({
      files: { 'work/app/templates/html/plan-brief.html.template': '{{audit_search_scope}}' },
    });
    const { html } = await render(project, { template: 'plan-brief', data: { audit_search_scope: 'group=**Tools**' } });
    expect(html).toBe('group=**Tools**\n');
  });
});
