import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  createRedactor,
  explain,
  exportReview,
  forgetReview,
  hideInReview,
  importReview,
  keepInReview,
  readResult,
  suggestNames,
} from '../src/index.js';
import { CMS, NOTHING, product, REVIEW, reviewedGroup, SHOP } from './reviewed-group.js';
import { GROUP, policyOf, RULES } from './sample-group.js';

const shopWith = (notes: Record<string, string>, more = {}) => reviewedGroup({ notes: { [SHOP]: notes }, ...more });
const note = (name: string) => `work/${SHOP}/.claude/memory/${name}.md`;

describe('a word that the review hides', () => {
  test('goes in every spelling and in later notes, counts as NER, and is no match', async () => {
    const group = await shopWith({ 棚卸: '棚卸は火花と spark-bell で回す。' });
    expect(await group.results('火花')).toMatchObject([
      { snippet: '棚卸は火花と spark-bell で回す。', reviewed: false },
    ]);
    await group.review({ hide: [product('火花'), product('spark-bell')] });
    expect(await group.report('棚卸')).toMatchObject({
      results: [{ snippet: '棚卸は[Entity]と [Entity] で回す。', reviewed: true }],
      redaction_count: { dict: 0, ner: 2 },
    });
    expect(await group.results('火花')).toEqual([]);
    group.write({ [note('later')]: '# 返品\n返品は火**花**と ＳＰＡＲＫ＿ＢＥＬＬ に送る。\n' });
    const [later] = await group.results('返品');
    expect(later.reviewed).toBe(false);
    expect(later.snippet).not.toMatch(/火|花|ＳＰＡＲＫ/);
  });

  test('takes the marker of its kind, and a number when names are numbered', async () => {
    const group = await shopWith(
      { 棚卸: '棚卸は火花と灯台、棚は7番口、代は三両、開け方は山と川。' },
      { policy: 'ner: { numbered: true }' },
    );
    const kinds = { 火花: 'product', 灯台: 'place', '7番口': 'id', 三両: 'amount', 山と川: 'secret' };
    await group.review({ hide: Object.entries(kinds).map(([text, kind]) => ({ text, kind })) });
    expect(await group.snippets('棚卸')).toEqual([
      '棚卸は[Entity_1]と[Entity_2]、棚は[REDACTED_ID]、代は[REDACTED_AMOUNT]、開け方は[REDACTED_SECRET]。',
    ]);
  });

  test.each([
    ['only in its contexts', ['火花に送る'], '棚卸は[Entity]に送る。溶接の火花が飛ぶ。'],
    ['everywhere when its contexts were miscopied', ['火花へ送信'], '棚卸は[Entity]に送る。溶接の[Entity]が飛ぶ。'],
  ])('goes %s', async (_, contexts, shown) => {
    const group = await shopWith({ 棚卸: '棚卸は火花に送る。溶接の火花が飛ぶ。' });
    await group.review({ hide: [product('火花', { in: contexts })] });
    expect(await group.snippets('棚卸')).toEqual([shown]);
  });

  test('is ignored when no passage has it, and cuts no ordinary word', async () => {
    const group = await shopWith({ 棚卸: '棚卸はラインのパイプラインで回す。' });
    await group.review({ hide: [product('灯台'), product('ライン')] });
    expect(group.stored()).not.toContain('灯台');
    expect(await group.snippets('棚卸')).toEqual(['棚卸は[Entity]のパイプラインで回す。']);
  });

  test("goes from an unreviewed member's text and from a page too, unless it is an ordinary word", async () => {
    const text = 'zq-relay と資料で回す。';
    const group = await reviewedGroup({ notes: { [SHOP]: { 棚卸: text }, [CMS]: { 返品: text } } });
    expect(await group.snippets('返品')).toEqual([text]);
    await group.review({ hide: [product('zq-relay'), product('資料')] });
    expect(await group.snippets('返品')).toEqual(['[Entity] と資料で回す。']);
    expect(await group.rendered(text)).toBe('[Entity] と資料で回す。');
  });

  test.each([
    ['own.names has it', 'own: { names: [火花] }', '棚卸は火花、開け方は[REDACTED_SECRET]。'],
    [
      'only this project has it, unless it is a secret',
      'own: { unlisted: true }',
      '棚卸は火花、開け方は[REDACTED_SECRET]。',
    ],
  ])("stays in this project's text when %s", async (_, policy, shown) => {
    const group = await reviewedGroup({ notes: { app: { 棚卸: '棚卸は火花、開け方は山と川。' } }, policy });
    await group.review({ hide: [product('火花'), { text: '山と川', kind: 'secret' }], withhold: ['棚卸'] }, 'app');
    const [result] = await group.results('棚卸');
    expect(result.snippet).toBe(shown);
    expect(result).not.toHaveProperty('reviewed');
  });
});

describe('what the review keeps', () => {
  test('stays and is searchable in that passage, until an edit ends its review', async () => {
    const group = await shopWith({}, { files: { [note('a')]: '# 棚卸\n棚卸は蓮見さんと火花で回す。\n' } });
    await group.review({ hide: [product('火花')], keep: ['蓮見'] });
    group.write({ [note('b')]: '# 返品\n返品は蓮見さんが見る。\n' });
    expect(await group.snippets('蓮見')).toEqual(['棚卸は蓮見さんと[Entity]で回す。']);
    expect(await group.snippets('返品')).toEqual(['返品は[Entity]さんが見る。']);
    group.write({ [note('a')]: '# 棚卸\n棚卸は蓮見さんと火花で毎晩回す。\n' });
    expect(await group.results('棚卸')).toMatchObject([
      { snippet: '棚卸は[Entity]さんと[Entity]で毎晩回す。', reviewed: false },
    ]);
  });

  test('is never a declared name, its short form, a credential, a contact detail or a private block', async () => {
    const token = 'ghp_aB3dE6gH9jK2mN5pQ8sT1vW4yZ7aB3dE6gH9';
    const body = `棚卸は NoraiCorp と丸菱。mika@example.jp、03-1234-5678、password=hunter22、${CMS}、https://wiki.zelvano.co.jp/pages/${token} <private>内緒</private>`;
    const dictionary =
      'schema_version: client-redaction.v1\nclients: [{ rule_id: a, name: 丸菱商事, replace_with: "[Client_M]" }]\n';
    const group = await shopWith({ 棚卸: body }, { files: { [`home/${RULES}/client-redaction.yaml`]: dictionary } });
    const everything = [...body].flatMap((_, start) => [...body].map((__, end) => body.slice(start, end + 1)));
    await group.review({ keep: [...new Set(everything)].filter((word) => word.length < 90) });
    const [{ snippet, reviewed }] = await group.results('棚卸');
    expect(reviewed).toBe(true);
    expect(snippet).not.toMatch(/NoraiCorp|丸菱|mika|1234|hunter|hibari|ghp_|内緒/);
  });

  test('stays in a whole note only if each section that has it keeps it', async () => {
    const first = '# 棚卸\n棚卸は蓮見さんと黒瀬さん。\n';
    const group = await shopWith({}, { files: { [note('a')]: first } });
    await group.review({ keep: ['蓮見', '黒瀬'] });
    group.write({ [note('a')]: `${first}# 返品\n返品は黒瀬さん。\n` });
    const [{ id }] = await group.results('棚卸');
    const { report } = await readResult(group.project, { id, group: GROUP, whole: true });
    expect(report).toMatchObject({
      reviewed: false,
      text: '# 棚卸\n棚卸は蓮見さんと[Entity]さん。\n# 返品\n返品は[Entity]さん。',
    });
  });
});

describe('a withheld passage', () => {
  const text = '---\nmemo: 値引きの話\n---\n# 棚卸の値引き\n棚卸、棚卸の値引きは三割。\n# 手順\n棚卸は毎晩。\n';

  test('gives its place to the next, cannot be read, and is cut out of its note', async () => {
    const group = await shopWith({}, { files: { [note('a')]: text } });
    const [best, next] = await group.results('棚卸');
    await group.review({ withhold: ['値引き'] });
    expect(await group.results('棚卸', { limit: 1 })).toMatchObject([{ title: '手順' }]);
    for (const whole of [false, true])
      await expect(readResult(group.project, { id: best.id, group: GROUP, whole })).rejects.toMatchObject({
        code: 'result-not-found',
      });
    const { report } = await readResult(group.project, { id: next.id, group: GROUP, whole: true });
    expect(report.text).toContain('棚卸は毎晩。');
    expect(report.text).not.toMatch(/値引き|三割/);
    expect(await group.status()).toMatchObject({ reviewed: 2, withheld: 2, waiting: 0 });
  });

  test('stays withheld when it is moved, and is held back after an edit until it is reviewed again', async () => {
    const group = await shopWith({}, { files: { [note('a')]: text } });
    await group.review({ withhold: ['三割'] });
    group.write({ [note('a')]: text.replace('三割', '二割'), [note('copy')]: text });
    expect((await group.snippets('棚卸')).join()).not.toContain('割');
    await group.review({});
    expect((await group.snippets('棚卸')).join()).toContain('二割');
  });
});

describe('a secret', () => {
  const notes = { 棚卸: '棚卸の画面は open sesame で開く。蓮見さんの火花。' };
  const secret = { text: 'open sesame', kind: 'secret' };

  test('is stored only as a hash, even when a word, a context or a keep has it', async () => {
    const group = await shopWith(notes);
    await group.review({ hide: [product('は open sesame で')], keep: ['open sesame で開く'] });
    await group.review({ hide: [secret, product('画面', { in: ['画面は open sesame'] })] });
    expect(group.stored()).not.toContain('sesame');
    group.write({ [note('later')]: '# 返品\n返品も ＯＰＥＮ ＳＥＳＡＭＥ で開く。\n' });
    expect(await group.snippets('返品')).toEqual(['返品も [REDACTED_SECRET] で開く。']);
    expect((await group.report('open sesame')).query).toBe('open sesame');
    expect(JSON.stringify(await exportReview(group.open(SHOP)))).not.toMatch(/ＳＥＳＡＭＥ/);
  });

  test('whose key is lost ends every review, is still hidden where it stood, and can be reviewed again', async () => {
    const group = await shopWith(notes);
    const reply = { hide: [secret, product('火花')], keep: ['蓮見'] };
    await group.review(reply);
    rmSync(join(group.pc.home, '.claude/sumikeshi/review.key'));
    expect(await group.report('棚卸')).toMatchObject({
      results: [{ reviewed: false, snippet: '棚卸の画面は [REDACTED_SECRET] で開く。[Entity]さんの[Entity]。' }],
      warnings: [expect.stringContaining('is lost')],
    });
    expect(await group.status()).toMatchObject({ reviewed: 0, waiting: 2 });
    // The export has it masked, so the reviewer does not list it again.
    await group.review({ keep: ['蓮見'] });
    expect(await group.report('棚卸')).toMatchObject({
      results: [{ reviewed: true, snippet: '棚卸の画面は [REDACTED_SECRET] で開く。蓮見さんの[Entity]。' }],
      warnings: [],
    });
    group.write({ [note('later')]: '# 返品\n返品も open sesame で開く。\n' });
    expect(await group.snippets('返品')).toEqual(['返品も [REDACTED_SECRET] で開く。']);
  });
});

describe('the stored review', () => {
  const notes = { 棚卸: '棚卸は蓮見さんと火花で回す。' };

  test("keeps a person's corrections and comments through later replies", async () => {
    const group = await shopWith(notes);
    await hideInReview(group.open(SHOP), '火花', 'product');
    await keepInReview(group.open(SHOP), '蓮見');
    group.write({ [`work/${SHOP}/${REVIEW}`]: `${group.stored()}# 私のメモ\n`.replaceAll('\n', '\r\n') });
    await group.review({ hide: [{ text: '蓮見', kind: 'person' }], keep: ['火花'] });
    expect(await group.snippets('棚卸')).toEqual(['棚卸は蓮見さんと[Entity]で回す。']);
    expect(group.stored()).toContain('# 私のメモ\r\n');
    await hideInReview(group.open(SHOP), '蓮見', 'person');
    await keepInReview(group.open(SHOP), '火花');
    expect(await group.snippets('棚卸')).toEqual(['棚卸は[Entity]さんと火花で回す。']);
  });

  test('takes no credential or contact detail as a word to keep', async () => {
    const group = await shopWith(notes);
    await expect(keepInReview(group.open(SHOP), 'mika@example.jp')).rejects.toMatchObject({ code: 'invalid-request' });
    expect(() => group.stored()).toThrow('ENOENT');
  });

  test.each([
    ['a wrong kind', (text) => text.replace('"product"', '"prodcut"'), /review\.yaml:7:\d+: /],
    ['its end cut off', (text) => text.slice(0, text.indexOf('secrets:')), /review\.yaml:\d+:\d+: passages is missing/],
  ])('with %s leaves its member out, gives the line, and is not overwritten', async (_, damage, fault) => {
    const group = await reviewedGroup({ notes: { [SHOP]: notes, [CMS]: { 棚卸: '棚卸は月末。' } } });
    await group.review({ hide: [product('火花')] });
    const damaged = damage(group.stored());
    group.write({ [`work/${SHOP}/${REVIEW}`]: damaged });
    const { results, warnings } = await group.report('棚卸');
    expect(results).toMatchObject([{ snippet: '棚卸は月末。' }]);
    expect(warnings).toEqual([expect.stringMatching(fault)]);
    expect(warnings.join()).not.toMatch(/火花|kurogane/);
    await expect(group.rendered('火花')).rejects.toMatchObject({ code: 'review-damaged' });
    await group.answer('yes');
    expect(group.sent()).not.toContain('火花');
    expect(group.stored()).toBe(damaged);
    await forgetReview(group.open(SHOP));
    expect(await group.status()).toMatchObject({ answer: 'not-asked', reviewed: 0, waiting: 2 });
  });
});

describe('an export and its reply', () => {
  test('have no private block, excluded note, credential, or name of another member', async () => {
    const files = {
      [`work/${SHOP}/${RULES}/sumikeshi.yaml`]: policyOf('notes: { exclude: [.claude/memory/contract.md] }'),
      [`home/${RULES}/cross-project-groups.yaml`]: `schema_version: cross-project-group.v1\ngroups: [{ name: All, members: [${CMS}] }]\n`,
      [note('contract')]: '# 契約\n秘密の条項。\n',
      [note('reuse')]: '# 再掲\n前と同じ Winter2026x を使う。\n',
    };
    const group = await shopWith(
      { 棚卸: `蓮見さん、mika@example.jp、80万円。<private>内緒</private>\npassword: Winter2026x\n${CMS} と同じ。` },
      { files },
    );
    const { passages } = await exportReview(group.open(SHOP));
    expect(JSON.stringify(passages)).not.toMatch(/内緒|条項|Winter|hibari/);
    expect(passages.find(({ text }) => text.includes('棚卸'))).toMatchObject({
      text: expect.stringContaining(
        '# 棚卸\n蓮見さん、mika@example.jp、80万円。\npassword: [REDACTED_SECRET]\n[Entity] と同じ。',
      ),
      guesses: ['蓮見', '80万円'],
    });
    expect((await exportReview(group.open(SHOP), { limit: 1 })).passages).toHaveLength(1);
  });

  test.each([
    ['is cut', (reply) => JSON.stringify(reply).slice(0, -3), /1:\d+: invalid JSON/],
    ['has no list', ({ passages }) => JSON.stringify({ passages }), 'hide is missing'],
    ['says nothing of what it covers', () => JSON.stringify(NOTHING), 'passages is missing'],
    [
      'has a wrong kind',
      (reply) => JSON.stringify({ ...reply, hide: [{ text: '火花', kind: '火花' }] }),
      'hide[0].kind',
    ],
    ['misspells withhold', (reply) => JSON.stringify({ ...reply, withheld: reply.passages }), 'unknown key'],
    ['withholds an unknown id', (reply) => JSON.stringify({ ...reply, withhold: ['1'] }), 'was not given'],
    [
      "is another project's",
      (reply) => JSON.stringify({ ...reply, passages: ['0'.repeat(20)] }),
      'none of its passages',
    ],
  ])('a reply that %s marks nothing', async (_, spoil, cause) => {
    const group = await shopWith({ 棚卸: '火花。' });
    const passages = (await exportReview(group.open(SHOP))).passages.map(({ id }) => id);
    const error = await importReview(group.open(SHOP), spoil({ ...NOTHING, passages })).catch((each) => each);
    expect(error.message).toMatch(cause);
    expect(error.message).not.toContain('火花');
    expect(await group.status()).toMatchObject({ reviewed: 0 });
  });

  test('an import gives no consent, and does not cover a passage that was edited meanwhile', async () => {
    const group = await shopWith({}, { files: { [note('a')]: '# 棚卸\n毎晩。\n' } });
    const passages = (await exportReview(group.open(SHOP))).passages.map(({ id }) => id);
    group.write({ [note('a')]: '# 棚卸\n火花で毎晩。\n' });
    await importReview(
      group.open(SHOP),
      `Here it is:\n\`\`\`json\n${JSON.stringify({ ...NOTHING, passages })}\n\`\`\`\nDone {ok}.`,
    );
    expect(await group.status()).toMatchObject({ answer: 'not-asked', reviewed: 1, waiting: 1 });
    expect(await group.results('棚卸')).toMatchObject([{ reviewed: false }]);
    expect(group.warnings.map(({ code }) => code)).toContain('passages-not-found');
    expect(group.reviewer.requests).toEqual([]);
  });
});

test('explain agrees with a search, and offers corrections to the review', async () => {
  const text = '# 棚卸\n棚卸は蓮見さんと火花。\n# 値引き\n三割。\n';
  const group = await shopWith({}, { files: { [note('a')]: text } });
  await group.review({ hide: [product('火花')], keep: ['蓮見'], withhold: ['三割'] });
  const file = join(group.pc.folder, note('a'));
  const { hidden, kept } = await explain(group.project, text, { group: GROUP, file, choices: true });
  const folder = group.folderOf(SHOP);
  expect(hidden).toMatchObject([
    { text: '火花', rule: 'review-hides', choices: { review: { folder, keep: ['火花'] } } },
    { text: '値引き', rule: 'withheld-passage', marker: '' },
    { text: '三割。', rule: 'withheld-passage', marker: '' },
  ]);
  expect(kept).toMatchObject([
    { text: '蓮見', reason: 'review-keeps', choices: { review: { folder, hide: 'company' } } },
  ]);
});

test('suggestions start with reviewed clients, and leave out what the review keeps', async () => {
  const group = await shopWith({
    棚卸: '株式会社ゼルバノ、株式会社ゼルバノ、株式会社ゼルバノの蓮見さん。発注元は灯台。',
  });
  await group.review({ hide: [{ text: '灯台', kind: 'client' }], keep: ['蓮見'] });
  const suggestions = await suggestNames(group.project, { group: GROUP });
  expect(suggestions.map(({ name, clientOf }) => [name, clientOf])).toEqual([
    ['灯台', SHOP],
    ['株式会社ゼルバノ', undefined],
  ]);
});

describe('a reply that quotes the request', () => {
  test('places a word by a phrase with a caption or a mask in it', async () => {
    const group = await shopWith({ 火花の設計: '棚卸は password=hunter22 と火花で回す。溶接の火花。' });
    await group.review({ hide: [product('火花', { in: ['# 火花の設計', '[REDACTED_SECRET] と火花で'] })] });
    expect(await group.results('棚卸')).toMatchObject([
      { title: '[Entity]の設計', snippet: '棚卸は password=[REDACTED_SECRET] と[Entity]で回す。溶接の火花。' },
    ]);
  });

  test('hides a word everywhere when one of its phrases was miscopied', async () => {
    const group = await shopWith({ 棚卸: '棚卸は火花に送る。火花から戻す。' });
    await group.review({ hide: [product('火花', { in: ['火花に送る', '火花より戻す'] })] });
    expect(await group.snippets('棚卸')).toEqual(['棚卸は[Entity]に送る。[Entity]から戻す。']);
  });

  test.each([
    ['is wrapped in the note', 'say purple\nmonkey now', { text: 'purple monkey' }, 'say [REDACTED_SECRET] now'],
    ['is short', 'use 4821, not 14821', { text: '4821' }, 'use [REDACTED_SECRET], not 14821'],
    [
      'is one only in its phrase',
      'dial 2026 in 2026',
      { text: '2026', in: ['dial 2026'] },
      'dial [REDACTED_SECRET] in 2026',
    ],
  ])('hides just a secret that %s', async (_, body, secret, shown) => {
    const group = await shopWith({ 棚卸: body });
    await group.review({ hide: [{ ...secret, kind: 'secret' }] });
    expect(await group.snippets('棚卸')).toEqual([shown]);
    expect(group.stored()).not.toMatch(/purple|"4821|dial/);
  });

  test('hides two letters inside a longer name', async () => {
    const group = await shopWith({ 棚卸: 'kq と kqpay' });
    await group.review({ hide: [product('kq')] });
    expect((await group.snippets('棚卸'))[0]).not.toContain('kq');
  });
});

describe('what stands around a withheld passage', () => {
  test('a heading that only it is under is cut out of the note', async () => {
    const group = await shopWith({}, { files: { [note('a')]: '# 棚卸\n毎晩。\n# 工場の閉鎖\n## 時期\n来春。\n' } });
    await group.review({ withhold: ['来春'] });
    const [{ id }] = await group.results('棚卸');
    expect((await readResult(group.project, { id, group: GROUP, whole: true })).report.text).toBe('# 棚卸\n毎晩。');
  });

  test('its title is not shown above another section, and neither it nor front matter finds one', async () => {
    const text = '---\ndescription: 合併の準備\n---\n# 休職\n来春まで。\n## 棚卸\n毎晩。\n';
    const group = await shopWith({}, { files: { [note('a')]: text } });
    expect(await group.results('合併')).not.toEqual([]);
    await group.review({ withhold: ['来春', '合併'] });
    expect(await group.results('棚卸')).toMatchObject([{ headings: [] }]);
    expect([...(await group.results('合併')), ...(await group.results('休職'))]).toEqual([]);
  });

  test('correcting its title does not publish it', async () => {
    const group = await shopWith({}, { files: { [note('a')]: '# 休食\n棚卸の担当は来春まで休む。\n' } });
    await group.review({ withhold: ['来春'] });
    group.write({ [note('a')]: '# 休職\n棚卸の担当は来春まで休む。\n' });
    expect(await group.results('棚卸')).toEqual([]);
  });
});

test("a waiting passage goes by the other members' reviews, however much of its own member is reviewed", async () => {
  const group = await shopWith({ 棚卸: 'zq-relay で回す。' });
  await group.review({ hide: [product('zq-relay')] });
  await group.review({}, CMS);
  group.write({ [`work/${CMS}/Plans.md`]: '# 返品\nzq-relay に送る。\n' });
  expect(await group.snippets('返品')).toEqual(['[Entity] に送る。']);
});

test("a person's secret outlives its key, and the search that reviews it again says that the key is lost", async () => {
  const group = await shopWith({ 棚卸: '棚卸は open sesame で開く。' });
  await group.answer('yes');
  await hideInReview(group.open(SHOP), 'open sesame', 'secret');
  rmSync(join(group.pc.home, '.claude/sumikeshi/review.key'));
  expect(await group.report('棚卸')).toMatchObject({
    results: [{ snippet: '棚卸は [REDACTED_SECRET] で開く。', reviewed: true }],
    warnings: [expect.stringContaining('is lost')],
  });
});

test("redact and explain go by this project's review without a group", async () => {
  const { project } = await shopWith({});
  await hideInReview(project, '火花', 'product');
  expect((await createRedactor(project)).redact('棚卸は火花で回す。').text).toBe('棚卸は[Entity]で回す。');
  expect((await explain(project, '棚卸は火花で回す。', { choices: true })).hidden).toMatchObject([
    { rule: 'review-hides', choices: { review: { keep: ['火花'] } } },
  ]);
});
