// Draws docs/review.png from two real searches of one fictional note: npm run picture -w tools/workspace -- CHROMIUM
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { ROOT } from './root.js';

const NOTE = `# 振込データは前日に作る

株式会社クロガネの大久保課長と合意。

- 火花から出すデータは、前日の 17 時に締める
- 口座の確認は、朝顔の API に任せる
- 入金の消込には、全銀ネットの ZEDI を使う
`;
// Model-labelled, in answer to what `review --export` prints for the note.
const REPLY = {
  hide: [
    { text: 'クロガネ', kind: 'client' },
    { text: '大久保', kind: 'person' },
    { text: '火花', kind: 'product' },
    { text: '朝顔', kind: 'product' },
  ],
  keep: ['全銀ネット'],
};
const STYLE = `<style>
  body { display: flex; gap: 32px; max-width: none; margin: 0; padding: 20px 28px }
  body > div { flex: 1 }
  body > div > p { margin: 0 0 14px; padding-bottom: 8px; border-bottom: 2px solid; font-weight: bold }
</style>`;

const home = mkdtempSync(join(tmpdir(), 'sumikeshi-picture-'));
const env = { HOME: home, XDG_CACHE_HOME: join(ROOT, 'node_modules/.cache') };
const run = (project: string, command: string, input = ''): string =>
  execFileSync(process.execPath, [join(ROOT, 'dist/js/cli.js'), ...command.split(' ')], {
    cwd: join(home, 'work', project),
    env,
    input,
    encoding: 'utf8',
  });
const search = (): string => run('app', 'search 振込 -g Clients --format html');
const column = (title: string, page: string): string =>
  `<div><p>${title}</p>${page.slice(page.indexOf('<article>'), page.indexOf('</article>'))}</article></div>`;

for (const project of ['app', 'kurogane']) mkdirSync(join(home, 'work', project), { recursive: true });
writeFileSync(join(home, 'work/kurogane/decisions.md'), NOTE);
run('app', 'init --global --group Clients --members app,kurogane');
run('app', 'dict add 株式会社クロガネ');
const plain = search();
const { passages } = JSON.parse(run('kurogane', 'review --export')) as { passages: { id: string }[] };
run('kurogane', 'review --import -', JSON.stringify({ ...REPLY, passages: passages.map(({ id }) => id) }));
const reviewed = search();
rmSync(home, { recursive: true });

const columns = column('Without a review / レビューなし', plain) + column('With a review / レビューあり', reviewed);
const browser = await chromium.launch({ executablePath: process.argv[2] ?? '/usr/bin/chromium' });
const page = await browser.newPage({ viewport: { width: 920, height: 100 }, deviceScaleFactor: 1.5 });
await page.setContent(`${plain.slice(0, plain.indexOf('<body>'))}${STYLE}<body>${columns}`);
await page.screenshot({ path: join(ROOT, 'docs/review.png'), fullPage: true });
await browser.close();
