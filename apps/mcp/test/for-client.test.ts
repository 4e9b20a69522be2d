import { listFiles, machine, SAMPLE_PROJECTS } from '@sumikeshi/testing';
import { expect, test } from 'vitest';
import { connect } from './in-process.js';

const LESSON = '期限が切れる直前に入力していた内容は、下書きとして端末に残しておかないと問い合わせが増えてしまう。';

test('a blocked page for the client tells the model the place and the remedy, and no source', async () => {
  const host = machine({ ...SAMPLE_PROJECTS, 'work/kurogane-shop/docs/adr/0009-drafts.md': `# 保存\n${LESSON}\n` });
  const { call, client } = await connect(host);
  const propose = (summary: string) => ({
    template: 'plan-brief',
    for_client: true,
    data: { user_request: '認証', options: [{ name: '案', summary, estimate: '開発費 35万円' }] },
  });

  const blocked = await client.callTool({ name: 'render_report', arguments: propose(`要点です。\n${LESSON}`) });
  expect(blocked.isError).toBe(true);
  expect(blocked.content[0].text).toMatch(
    /detected: quotation in options\[0\].summary at line 2, column 1\. .*new words/,
  );
  expect(JSON.stringify(blocked)).not.toMatch(/kurogane|Project_|0009|下書き/);
  expect(listFiles(host.root).filter((file) => file.endsWith('.html'))).toEqual([]);

  const page = await call('render_report', propose('書きかけは自動で保存します。'));
  expect(page).toMatchObject({ redacted: false, warnings: [] });
  expect(host.read(page.path)).toContain('開発費 35万円');
});
