import { join } from 'node:path';
import { SAMPLE_DICTIONARY, writeFiles } from '@sumikeshi/testing';
import { describe, expect, test } from 'vitest';
import { addNames, createRedactor, createScanner } from '../src/index.js';
import { GROUP, policyOf, RULES, sampleGroup, SOURCES } from './sample-group.js';

const DICTIONARY = `${RULES}/client-redaction.yaml`;
const LISTED = 'NoraiCorp（ノライ商事）の田中太郎';
const UNLISTED = '窓口は蓮見さん。接続先は 10.24.113.207 にある。';
const UNLISTED_HIDDEN = '窓口は[Entity]さん。接続先は [REDACTED_HOST] にある。';
const MISSING_MEMBER = 'schema_version: cross-project-group.v1\ngroups: [{ name: Tools, members: [app, gone] }]';
const dictionaryOf = (name: string): string => SAMPLE_DICTIONARY.replace('NoraiCorp', name).replace('ノライ商事', '');
const scanned = (project, text, options = {}) =>
  createScanner(project, options)
    .scan(text, { format: 'text' })
    .map(({ reveal }) => reveal());

describe('own.names', () => {
  describe.each(['NoraiCorp', 'ｎｏｒａｉｃｏｒｐ', 'client-001', 'ノライ商事'])('with %s', (item) => {
    const policy = `own: { names: [${item}] }`;

    test.each(SOURCES)(
      "shows the client in this project's results and hides it in a member's, with %s",
      async (source) => {
        const notes = { app: { 請求: LISTED }, 'kurogane-shop': { 請求の控え: LISTED } };
        const results = await (await sampleGroup({ source, policy, notes })).results('請求');
        expect(results).toMatchObject([
          { current: true, snippet: 'NoraiCorp（ノライ商事）の[Person_A]' },
          { current: false, snippet: '[Client_A]（[Client_A]）の[Person_A]' },
        ]);
      },
    );

    test('shows the client on a page, and the scan lets only it pass', async () => {
      const { rendered, project } = await sampleGroup({ policy });
      expect(await rendered(LISTED)).toBe('NoraiCorp（ノライ商事）の[Person_A]');
      expect(await rendered(LISTED, { redact: true })).toBe('NoraiCorp（ノライ商事）の[Person_A]');
      expect(scanned(project, LISTED)).toEqual(['田中太郎']);
    });
  });

  test("may hold a name that no dictionary lists, which is then hidden in a member's text", async () => {
    const notes = { app: { 請求: '株式会社ヌゾポギヘに送る。' }, 'hibari-cms': { 請求の控え: 'nuzopogihe に送る。' } };
    const { results, project } = await sampleGroup({ notes, policy: 'own: { names: [株式会社ヌゾポギヘ] }' });
    expect(await results('請求', { html: true })).toMatchObject([
      { snippet: '株式会社ヌゾポギヘに送る。' },
      { snippet: '[Entity] に送る。' },
    ]);
    expect(scanned(project, 'ヌゾポギヘとヘギポゾヌ')).toEqual(['ヘギポゾヌ']);
  });

  test.each(['home', 'work/kurogane-shop'])('shows nothing when it is in the file of %s', async (folder) => {
    const files = { [`${folder}/${RULES}/sumikeshi.yaml`]: policyOf('own: { names: [NoraiCorp] }') };
    const notes = { app: { 請求: 'NoraiCorp' }, 'kurogane-shop': { 請求の控え: 'NoraiCorp' } };
    const { snippets, rendered, project } = await sampleGroup({ files, notes });
    expect(await snippets('請求')).toEqual(['[Client_A]', '[Client_A]']);
    expect([await rendered('NoraiCorp'), scanned(project, 'NoraiCorp')]).toEqual(['[Client_A]', ['NoraiCorp']]);
  });

  test.each(['home', 'work/kurogane-shop'])(
    "does not mean the entry of %s's dictionary with the same id",
    async (folder) => {
      const files = { [`${folder}/${DICTIONARY}`]: dictionaryOf('Velquor') };
      const { rendered } = await sampleGroup({ files, policy: 'own: { names: [client-001] }' });
      expect(await rendered('NoraiCorp と Velquor')).toMatch(/^NoraiCorp と \[Client_\w+\]$/);
    },
  );

  test('does not mean the entry with the same id in a dictionary that is given for one run', async () => {
    const files = { 'work/app/other.yaml': dictionaryOf('Velquor') };
    const { rendered, project } = await sampleGroup({ files, policy: 'own: { names: [client-001] }' });
    const options = { dictionaryFile: 'other.yaml' };
    expect(await rendered('Velquor', { ...options, redact: true })).toBe('[Client_A]');
    expect(scanned(project, 'Velquor', options)).toEqual(['Velquor']);
  });

  test('does not show a listed person who only shares a surname with it', async () => {
    const { rendered } = await sampleGroup({ policy: 'own: { names: [田中] }' });
    expect(await rendered('田中さんと田中太郎さん')).toBe('田中さんと[Person_A]さん');
  });

  test('does not come to mean a client who is added later under the same id', async () => {
    const { rendered, project, pc } = await sampleGroup({
      files: { [`home/${DICTIONARY}`]: dictionaryOf('Velquor') },
      policy: 'own: { names: [client-001] }',
    });
    writeFiles(pc.root, { [DICTIONARY]: 'schema_version: client-redaction.v1\n' });
    await addNames(project, [{ type: 'client', name: 'Zorblat' }]);
    expect(await rendered('Velquor と Zorblat')).toMatch(/^Velquor と \[Client_\w+\]$/);
  });

  test.each([
    ['client-001', /both the project's dictionary and the home folder's/],
    ['client-999', /no dictionary of yours has/],
  ])('warns when %s does not mean just one entry', async (id, message) => {
    const files = { [`home/${DICTIONARY}`]: dictionaryOf('Velquor') };
    const { results, warnings } = await sampleGroup({ files, policy: `own: { names: [${id}] }` });
    await results('配色');
    expect(warnings).toMatchObject([{ code: 'doubtful-own-id', message: expect.stringMatching(message) }]);
  });

  test("does not show a short form or a reading that another member's name has too", async () => {
    const text = '楢崎食品の件。楢崎様、narasaki-backup、鵜飼太郎さん、鵜飼さん。';
    const files = { [`work/app/${DICTIONARY}`]: SAMPLE_DICTIONARY.replace('田中太郎', '鵜飼太郎') };
    const setup = { files, policy: 'own: { names: [楢崎食品株式会社, 鵜飼太郎] }' };
    const alone = await sampleGroup({ ...setup, notes: { 'hibari-cms': { 控え: '楢崎食品株式会社とは別。' } } });
    expect(await alone.rendered(text)).toBe(text);
    const shared = await sampleGroup({ ...setup, notes: { 'hibari-cms': { 窓口: '楢崎工務店様の鵜飼さん。' } } });
    expect(await shared.rendered(text)).toBe('楢崎食品の件。[Entity]様、[Entity]-backup、鵜飼太郎さん、[Entity]さん。');
  });

  test("does not show another member's name", async () => {
    const { rendered } = await sampleGroup({ policy: 'own: { names: [kurogane-shop] }' });
    expect(await rendered('kurogane-shop と同じ')).toBe('[Project_A] と同じ');
  });

  test('does not apply to a filter, whose text may be from anywhere', async () => {
    const { project } = await sampleGroup({ policy: 'own: { names: [NoraiCorp] }' });
    for (const options of [{}, { group: GROUP }]) {
      expect((await createRedactor(project, options)).redact('NoraiCorp').text).toBe('[Client_A]');
    }
  });

  test('hides the client again as soon as it is taken out', async () => {
    const { rendered, pc } = await sampleGroup({ policy: 'own: { names: [NoraiCorp] }' });
    expect(await rendered('NoraiCorp')).toBe('NoraiCorp');
    writeFiles(pc.root, { [`${RULES}/sumikeshi.yaml`]: policyOf('') });
    expect(await rendered('NoraiCorp')).toBe('[Client_A]');
  });
});

describe('own.unlisted', () => {
  const policy = 'own: { unlisted: true }';
  const app = { 請求: UNLISTED };

  test('is off by default', async () => {
    expect(await (await sampleGroup({ notes: { app } })).snippets('請求')).toEqual([UNLISTED_HIDDEN]);
  });

  describe.each(SOURCES)('with %s', (source) => {
    test('shows a name and an address that only this project has', async () => {
      const { snippets, rendered } = await sampleGroup({ source, policy, notes: { app } });
      expect([await snippets('請求'), await rendered(UNLISTED)]).toEqual([[UNLISTED], UNLISTED]);
    });

    test('hides them when another member has them too', async () => {
      const notes = { app, 'hibari-cms': { 控え: '蓮見、10.24.113.207' } };
      const { snippets, rendered } = await sampleGroup({ source, policy, notes });
      expect([await snippets('請求'), await rendered(UNLISTED)]).toEqual([[UNLISTED_HIDDEN], UNLISTED_HIDDEN]);
    });
  });

  test("hides a name on a page that this project's notes do not have", async () => {
    expect(await (await sampleGroup({ policy })).rendered(UNLISTED)).toBe(UNLISTED_HIDDEN);
  });

  test('lets a long katakana name that only this project has through the final scan', async () => {
    const notes = { app: { 請求: 'ヌゾポギヘさんに送る。' } };
    const results = await (await sampleGroup({ policy, notes })).results('請求', { html: true });
    expect(results).toMatchObject([{ snippet: 'ヌゾポギヘさんに送る。' }]);
  });

  test.each([
    ['is missing', { [`app/${RULES}/cross-project-groups.yaml`]: MISSING_MEMBER }],
    ['has a note that cannot be read', { 'hibari-cms/CLAUDE.md': 'a\0b' }],
    ['has a manifest that cannot be read', { 'hibari-cms/package.json': '{' }],
  ])('shows nothing while a member %s', async (_, damage) => {
    const { snippets, rendered, pc } = await sampleGroup({ policy, notes: { app } });
    writeFiles(join(pc.folder, 'work'), damage);
    expect([await snippets('請求'), await rendered(UNLISTED)]).toEqual([[UNLISTED_HIDDEN], UNLISTED_HIDDEN]);
  });

  test("shows nothing while the server fails for a member, though that member's folder can be read", async () => {
    const { snippets, rendered, server, folderOf } = await sampleGroup({
      source: 'harness-mem',
      policy,
      notes: { app },
    });
    server.faults.push({ kind: 'ok-false', project: folderOf('hibari-cms') });
    expect([await snippets('請求'), await rendered(UNLISTED)]).toEqual([[UNLISTED_HIDDEN], UNLISTED_HIDDEN]);
  });
});

test("a credential is hidden in this project's own text, even one that is its client's name", async () => {
  const text = 'password: NoraiCorp\ntoken: Xq7vTz93kLmw41Rb\npostgres://app:Zr82kqPw@db.noraicorp.example/shop';
  const policy = 'own: { names: [NoraiCorp, Xq7vTz93kLmw41Rb], unlisted: true }';
  const { snippets, rendered } = await sampleGroup({ policy, notes: { app: { 請求: text } } });
  for (const shown of [(await snippets('請求'))[0], await rendered(text)]) {
    expect(shown).toMatch(/^password: \[REDACTED_\w+\]\ntoken: \[REDACTED_\w+\]\n/);
    expect(shown).not.toContain('Zr82kqPw');
  }
});
