import { gitRepository } from '@sumikeshi/testing';
import { describe, expect, test } from 'vitest';
import { addNames, suggestNames } from '../src/index.js';
import { GROUP, sampleGroup, SOURCES } from './sample-group.js';

const notes = {
  'kurogane-shop': {
    契約: '株式会社ヌゾポギと契約した。ヌゾポギの検収は月末。ヌゾポギは早い。配送は株式会社ギヘゾに頼む。',
    窓口: '蓮見さんが窓口。蓮見さんは休み。蓮見さんに聞く。蓮見さんも同意。蓮見さんが決める。NoraiCorp とは別。',
  },
  'hibari-cms': { 契約: '有限会社ポギゾヌの件。ポギゾヌは遅い。ポギゾヌに送る。ポギゾヌで試す。' },
};

describe.each(SOURCES)('with %s', (source) => {
  test("each member's client comes first, before a person who is named more often and a supplier", async () => {
    const { project } = await sampleGroup({ source, notes });
    const suggestions = await suggestNames(project, { group: GROUP });
    expect(suggestions.slice(0, 4)).toMatchObject([
      { name: '有限会社ポギゾヌ', type: 'client', count: 4, clientOf: 'hibari-cms', evidence: ['legal-form'] },
      { name: '株式会社ヌゾポギ', type: 'client', count: 3, clientOf: 'kurogane-shop', evidence: ['legal-form'] },
      { name: '蓮見', type: 'person', count: 5, projects: ['kurogane-shop'], evidence: ['honorific'] },
      { name: '株式会社ギヘゾ', type: 'client', count: 1 },
    ]);
    expect(suggestions.filter(({ clientOf }) => clientOf !== undefined)).toHaveLength(2);
  });

  test("without a group, only this project's names are offered", async () => {
    const { project } = await sampleGroup({ source, notes: { ...notes, app: { 窓口: '楠木さんが窓口。' } } });
    expect(await suggestNames(project)).toMatchObject([{ name: '楠木', projects: ['.'] }]);
  });
});

test('a remote tells which company in the notes is the client, and an author is offered too', async () => {
  const { project, folderOf } = await sampleGroup({
    notes: { 'kurogane-shop': { ...notes['kurogane-shop'], 検収: 'ギヘゾの検収。' } },
  });
  gitRepository(folderOf('kurogane-shop'), {
    authors: ['楠木 蓮 <r@localhost>'],
    remotes: ['git@github.com:gihezo/shop.git'],
  });
  const suggestions = await suggestNames(project, { group: GROUP });
  expect(suggestions[0]).toMatchObject({
    name: '株式会社ギヘゾ',
    clientOf: 'kurogane-shop',
    evidence: ['legal-form', 'remote-owner'],
  });
  expect(suggestions).toContainEqual(
    expect.objectContaining({ name: '楠木 蓮', type: 'person', evidence: ['commit-author'] }),
  );
});

test('a client that was added is not offered again, in any form', async () => {
  const { project } = await sampleGroup({
    notes: { 'hibari-cms': { ...notes['hibari-cms'], 環境: 'pogizonu に置く。' } },
  });
  await addNames(project, (await suggestNames(project, { group: GROUP })).slice(0, 1));
  expect(await suggestNames(project, { group: GROUP })).toEqual([]);
});

test("it says that only some of a server's records were read", async () => {
  const { project, warnings } = await sampleGroup({ source: 'harness-mem without folders', notes });
  await suggestNames(project, { group: GROUP });
  expect(warnings).toMatchObject([{ code: 'records-sampled' }]);
});

test('it fails when the server is down, rather than find nothing', async () => {
  const { project, server } = await sampleGroup({ source: 'harness-mem', notes });
  await server.close();
  await expect(suggestNames(project, { group: GROUP })).rejects.toMatchObject({ code: 'harness-mem-unreachable' });
});

test('a code name is not offered as a person', async () => {
  const { project } = await sampleGroup({ notes: { app: { 計画: 'コードネームは「ツキカゲ」' } } });
  expect(await suggestNames(project)).toMatchObject([{ name: 'ツキカゲ', type: 'client', evidence: ['introduced'] }]);
});
