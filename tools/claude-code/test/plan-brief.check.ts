import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { call, canariesIn, developer } from './developer.js';
import { STARTS } from './starts.js';

const GROUP = { cross_project_group: 'Tools' };

test.each(Object.entries(STARTS))('a Plan Brief is written %s, with no prompt and no name', async (_, prepare) => {
  const user = developer();
  const start = await prepare(user);
  const [skill, tools] = start.plugin
    ? ['sumikeshi:harness-plan-brief', 'mcp__plugin_sumikeshi_sumikeshi__']
    : ['harness-plan-brief', 'mcp__sumikeshi__'];
  const theirs = ([found]) => JSON.parse(found.text).results.find(({ title }) => title === '認証の期限');

  const { sent, results } = await user.converse(
    `/${skill} "認証を作り直す" --cross-project-group Tools`,
    [
      call(`${tools}search`, { query: '認証', ...GROUP }),
      (earlier) => call(`${tools}read_result`, { id: theirs(earlier).id, ...GROUP }),
      (earlier) => {
        const { project: id, title, snippet: relevance } = theirs(earlier);
        const data = { user_request: '認証を作り直す', related_decisions: [{ id, title, relevance }] };
        return call(`${tools}render_report`, { template: 'plan-brief', data, query: '認証', ...GROUP });
      },
    ],
    start,
  );

  expect(results.filter(({ failed }) => failed)).toEqual([]);
  expect(sent).toContain(`Call \`${tools}search\` with`);
  // Only the tokenizer hides the second of these people.
  expect(JSON.parse(results[1].text)).toMatchObject({
    text: expect.stringContaining('[Client_A]の[Person_A]さんと[Entity]さん'),
    warnings: [],
  });
  const page = readFileSync(resolve(start.folder ?? user.root, JSON.parse(results[2].text).path), 'utf8');
  expect(page).toContain('認証の期限は 15 分');
  expect(canariesIn(sent + page)).toEqual([]);
});

test.each(['at the root', 'with the plugin installed'])(
  'set up %s, Claude may start a skill and use the tools by itself',
  async (how) => {
    const user = developer();
    const { plugin } = await STARTS[how](user);
    const { results } = await user.converse('他の案件ではどうしたか', [
      call(plugin ? 'mcp__plugin_sumikeshi_sumikeshi__audit_summary' : 'mcp__sumikeshi__audit_summary'),
      call('Skill', { skill: `${plugin ? 'sumikeshi:' : ''}cross-project-search` }),
    ]);
    expect(results.filter(({ failed }) => failed)).toEqual([]);
  },
);

test("the client's page is blocked by a quotation, and written once that is reworded, with no prompt", async () => {
  const lesson = '期限が切れる直前に入力していた内容は、下書きとして端末に残しておかないと問い合わせが増えてしまう。';
  const user = developer({ 'work/kurogane-shop/docs/adr/0009-drafts.md': `# 入力の下書き\n${lesson}\n` });
  const start = await STARTS['at the root'](user);
  const propose = (mitigation: string) =>
    call('mcp__sumikeshi__render_report', {
      template: 'plan-brief',
      for_client: true,
      data: {
        user_request: '認証を作り直す',
        options: [{ name: '株式会社トチノキ電算の認証を使う', estimate: '開発費 35万円' }],
        risks: [{ description: '入力の途中で期限が切れます。', mitigation }],
      },
      ...GROUP,
    });
  const { sent, results } = await user.converse(
    '/harness-plan-brief "認証を作り直す" --cross-project-group Tools --for-client',
    [
      call('mcp__sumikeshi__search', { query: '下書き', ...GROUP }),
      propose(lesson),
      propose('書きかけは自動で保存します。'),
    ],
    start,
  );

  expect(sent).toContain("State each lesson in this project's terms");
  expect(results.map(({ failed }) => Boolean(failed))).toEqual([false, true, false]);
  expect(results[1].text).toContain('detected: quotation in risks[0].mitigation at line 1, column 1.');
  expect(results[1].text).not.toMatch(/Project_|0009|下書き/);
  const page = readFileSync(resolve(user.root, JSON.parse(results[2].text).path), 'utf8');
  expect(page).toMatch(/株式会社トチノキ電算[^]*開発費 35万円/);
  expect(page).not.toMatch(/Project_|redacted|<mark/);
  expect(canariesIn(sent + page)).toEqual([]);
});
