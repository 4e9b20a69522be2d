import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { SAMPLE_DICTIONARY, SAMPLE_PROJECTS } from '@sumikeshi/testing';
import iconv from 'iconv-lite';
import { describe, expect, test, vi } from 'vitest';
import { showProgress } from '../src/progress.js';
import { run } from '../src/program.js';
import { machine } from './in-process.js';

const FILE = '.claude/rules/client-redaction.yaml';
const redact = async (pc, input) => (await pc.run(['redact', '--layers', 'dict', '--input', input])).stdout;

describe('dict add', () => {
  test('it keeps comments, and chooses the next id and marker', async () => {
    const pc = machine({ [`work/app/${FILE}`]: `# keep me\n${SAMPLE_DICTIONARY}` });
    const { stdout } = await pc.run(['dict', 'add', '株式会社トキワ', '--alias', 'Tokiwa', '--alias', 'No']);
    expect(stdout).toBe('added: 株式会社トキワ (also Tokiwa, No) → [Client_B]  client-002\n');
    expect(pc.read(FILE)).toMatch(/^# keep me\n/);
    expect(await redact(pc, 'ﾄｷﾜ, tokiwa, NoraiCorp')).toBe('[Client_B], [Client_B], [Client_A]');
  });

  test('another spelling of a listed name changes nothing', async () => {
    const pc = machine({ [`work/app/${FILE}`]: SAMPLE_DICTIONARY });
    expect((await pc.run(['dict', 'add', 'ＮＯＲＡＩＣＯＲＰ'])).stdout).toMatch(/^already listed: NoraiCorp/);
    expect(pc.read(FILE)).toBe(SAMPLE_DICTIONARY);
  });

  test("--global makes the home folder's file, with a marker that the project does not use", async () => {
    const pc = machine({ [`work/app/${FILE}`]: SAMPLE_DICTIONARY });
    await pc.run(['dict', 'add', '楠木花', '--type', 'person', '--global']);
    expect([pc.read(FILE), await redact(pc, '楠木花')]).toEqual([SAMPLE_DICTIONARY, '[Person_B]']);
  });

  test("a user who keeps only a home dictionary gets no file in the client's repository", async () => {
    const pc = machine({ [`home/${FILE}`]: SAMPLE_DICTIONARY });
    await pc.run(['dict', 'add', 'Tokiwa']);
    expect([existsSync(join(pc.root, FILE)), await redact(pc, 'Tokiwa')]).toEqual([false, '[Client_B]']);
  });

  test('a name that the home dictionary has keeps its marker, and a very short one warns', async () => {
    const pc = machine({ [`home/${FILE}`]: SAMPLE_DICTIONARY });
    await pc.run(['init']);
    const { stdout, stderr } = await pc.run(['dict', 'add', 'NoraiCorp', '--alias', 'N']);
    expect([stdout, stderr]).toEqual([
      expect.stringContaining('[Client_A]'),
      expect.stringMatching(/^WARNING: a very short/),
    ]);
  });

  test('an invalid dictionary is left as it is', async () => {
    const pc = machine({ [`work/app/${FILE}`]: 'clients: [' });
    expect([(await pc.run(['dict', 'add', 'Tokiwa'])).status, pc.read(FILE)]).toEqual([1, 'clients: [']);
  });
});

describe('names typed with a Japanese input method on', () => {
  const typed = SAMPLE_DICTIONARY.replace('NoraiCorp', 'みらい設計　# 2024年から').replace(
    'ノライ商事',
    'BlueHarbor、青い港',
  );

  test.each([
    ['work/app', `${FILE}: in 1 entry`],
    ['work/hibari-cms', "a member's dictionary: in 1 entry"],
  ])('in %s are hidden, and doctor says so without naming them', async (folder, warning) => {
    const pc = machine({
      ...SAMPLE_PROJECTS,
      [`${folder}/${FILE}`]: typed,
      'work/app/CLAUDE.md': '# 監査\nみらい設計と青い港',
    });
    expect((await pc.run(['search', '監査', '--cross-project-group', 'Tools'])).stdout).toMatch(
      /\[Client_A\w*\]と\[Client_A/,
    );
    const { status, stdout } = await pc.run(['doctor']);
    expect([status, stdout]).toEqual([0, expect.stringContaining(warning)]);
    expect(stdout).not.toMatch(/みらい|青い港/);
    expect((await pc.run(['doctor', '--show'])).stdout).toContain(
      'client-001: also hides みらい設計, BlueHarbor, 青い港',
    );
  });

  test('are each hidden after dict add', async () => {
    const pc = machine();
    await pc.run(['dict', 'add', 'Tokiwa', '--alias', 'Aoba、緑の机']);
    expect(await redact(pc, 'Aoba と緑の机')).toBe('[Client_A] と[Client_A]');
  });
});

describe('dict import', () => {
  const SHEET =
    '取引先一覧（2026年度）,,,\r\n,,,\r\nNo.,会社名,フリガナ,ご担当者\r\n1,㈱髙嶺工業,ﾀｶﾈｺｳｷﾞｮｳ,楠木 花\r\n,,,\r\n2,"Tokiwa, Inc.",,-\r\n';

  test.each([
    ['Shift_JIS CSV', iconv.encode(SHEET, 'cp932')],
    ['EUC-JP CSV', iconv.encode(SHEET.replace('㈱髙', '(株)高'), 'euc-jp')],
    ['UTF-8 CSV with a BOM', `\ufeff${SHEET}`],
    ['UTF-16 TSV', iconv.encode(SHEET.replace(/,(?! )/g, '\t'), 'utf16le', { addBOM: true })],
  ])('%s from Excel is read, past its title and empty rows', async (_, bytes) => {
    const pc = machine({ 'work/app/取引先.csv': bytes });
    expect((await pc.run(['dict', 'import', '取引先.csv'])).stdout).toMatch(
      /^(?:added: .*\n){3}columns not read: No\.\n$/,
    );
    expect(await redact(pc, '高嶺工業/タカネコウギョウ/楠木花/tokiwa/取引先')).toBe(
      '[Client_A]/[Client_A]/[Person_A]/[Client_B]/取引先',
    );
  });
});

describe('dict suggest', () => {
  const notes = {
    'work/hibari-cms/CLAUDE.md':
      '鈴木さんに確認する。鈴木さんは休み。株式会社タカネ工業に発注した。タカネ工業は早い。鈴木さんも同意。\n<private>山本さん</private>',
  };

  test('it lists unlisted names by frequency, and none that is listed, private or a member', async () => {
    const pc = machine({ ...SAMPLE_PROJECTS, ...notes });
    const { stdout } = await pc.run(['dict', 'suggest', '--cross-project-group', 'Tools', '--format', 'json']);
    expect(JSON.parse(stdout)).toMatchObject([
      {
        name: '鈴木',
        type: 'person',
        count: 3,
        projects: ['hibari-cms'],
        example: expect.stringMatching(/^鈴木さんに確認/),
      },
      { name: '株式会社タカネ工業', type: 'client', count: 2, projects: ['hibari-cms'] },
      { name: '佐藤', type: 'person', count: 1, projects: ['kurogane-shop'] },
    ]);
  });

  test('it says whose client a name seems to be, and by what evidence', async () => {
    const pc = machine({ ...SAMPLE_PROJECTS, ...notes, 'work/hibari-cms/docs/adr/1.md': 'タカネ工業が検収する。' });
    const command = ['dict', 'suggest', '--cross-project-group', 'Tools', '--limit', '2'];
    expect((await pc.run(command)).stdout).toBe(
      '   3  client  株式会社タカネ工業  (likely the client of hibari-cms; legal-form)\n   3  person  鈴木  (in hibari-cms; honorific)\n',
    );
    expect(JSON.parse((await pc.run([...command, '--format', 'json'])).stdout)).toMatchObject([
      { clientOf: 'hibari-cms', evidence: ['legal-form'] },
      { evidence: ['honorific'] },
    ]);
  });

  test('on a terminal, the names that are ticked are added, and no others', async () => {
    const pc = machine({ ...SAMPLE_PROJECTS, ...notes });
    const [keys, screen] = [0, 1].map(() => Object.assign(new PassThrough(), { isTTY: true }));
    let shown = '';
    // The prompt ends the stream that it draws on, which a real terminal ignores.
    screen.end = () => screen;
    screen.on('data', (chunk) => (shown += chunk));
    const host = { cwd: pc.root, home: pc.home, env: pc.env, stdin: () => keys, stdout: screen, stderr: screen };
    const running = run(['dict', 'suggest', '--cross-project-group', 'Tools'], host);
    await vi.waitFor(() => expect(shown).toContain('鈴木さんに確認'), 60_000);
    keys.write(' ');
    await vi.waitFor(() => expect(shown).toMatch(/◉|\(\*\)/), 60_000);
    keys.write('\r');
    expect(await running).toBe(0);
    expect(await redact(pc, '鈴木と佐藤')).toBe('[Person_B]と佐藤');
  });

  test('without a group it reads no other project', async () => {
    expect(await machine({ ...SAMPLE_PROJECTS, ...notes }).run(['dict', 'suggest'])).toMatchObject({
      status: 0,
      stdout: '',
    });
  });

  test('without the tokenizer it says so, rather than finding nothing', async () => {
    const { status } = await machine(SAMPLE_PROJECTS).run(['dict', 'suggest'], {
      env: { CCH_NER_DISABLE_TOKENIZER: '1' },
    });
    expect(status).toBe(1);
  });

  test('only long work shows progress', () => {
    const written = [];
    let time = 0;
    const progress = showProgress(
      { host: { stderr: { isTTY: false, write: (text) => written.push(text) } }, language: 'en' },
      undefined,
      { now: () => time },
    );
    progress(1, 9);
    time = 5000;
    progress(2, 9);
    progress(3, 9);
    expect(written).toEqual(['Reading notes: 2 of 9\n']);
  });
});
