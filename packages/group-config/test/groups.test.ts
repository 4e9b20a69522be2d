import { join } from 'node:path';
import { tempFolder } from '@sumikeshi/testing';
import { describe, expect, it } from 'vitest';
import { findGroup, mergeGroups, readGroups } from '../src/index.js';

function read(groups: string, version = 'cross-project-group.v1') {
  const folder = tempFolder({ 'groups.yaml': `schema_version: ${version}\n${groups}\n` });
  return readGroups(join(folder, 'groups.yaml'), { label: 'groups.yaml' });
}

describe('readGroups', () => {
  it('opens a file in the released format', () => {
    expect(readGroups(join(import.meta.dirname, 'fixtures/cross-project-group.v1.yaml'))).toEqual([
      { name: 'Side Projects', description: 'Things I maintain at weekends.', members: ['recipe-box', 'tide-table'] },
      { name: '週末', description: null, members: ['recipe-box', 'tide-table'] },
      { name: 'Shops', members: ['kurogane-shop', '../hibari-cms'] },
      { name: 'Not yet', members: [] },
    ]);
  });

  it.each(['groups: []', 'groups:'])('finds no group in %j', (text) => {
    expect(read(text)).toEqual([]);
  });

  it.each([
    ['', '1:1: groups is missing'],
    ['group: []', '2:1: unknown key "group"; did you mean "groups"?'],
    ['groups:\n- name: A', '3:3: groups[0].members is missing'],
    ['groups:\n- {name: " ", members: []}', '3:4: groups[0].name must not be blank'],
    ['groups:\n- {name: A, members: [""]}', '3:23: groups[0].members[0] must not be blank'],
    ['groups:\n- {name: A, members: [2024]}', '3:23: groups[0].members[0] must be text; put it in quotes'],
    ['groups:\n- {name: A, members: []}\n- {name: A, members: []}', '4:4: groups[1].name is a duplicate'],
    [`groups:\n- {name: A, members: [ガ, ${'ガ'.normalize('NFD')}]}`, '3:26: groups[0].members[1] is a duplicate'],
  ])('refuses %j', (text, cause) => {
    expect(() => read(text)).toThrow(`groups.yaml:${cause}`);
  });

  it('refuses another version of the format', () => {
    expect(() => read('groups: []', 'cross-project-group.v2')).toThrow('must be cross-project-group.v1');
  });

  it('takes 200 members and no more', () => {
    const group = (size: number) =>
      `groups: [{name: A, members: [${Array.from({ length: size }, (_, at) => `p${at}`)}]}]`;
    expect(read(group(200))[0]?.members).toHaveLength(200);
    expect(() => read(group(201))).toThrow('limit of 200 members');
  });
});

describe('mergeGroups', () => {
  it("keeps the earlier file's group whole, so a later file cannot add a member", () => {
    const [near, far, other] = [
      { name: 'ガ', members: ['a'] },
      { name: 'ガ'.normalize('NFD'), members: ['b'] },
      { name: 'B', members: [] },
    ];
    expect(mergeGroups([[near], [far, other]])).toEqual([near, other]);
  });
});

describe('findGroup', () => {
  const groups = [{ name: 'クロガネ', members: ['a'] }];

  it('finds a name that was typed decomposed', () => {
    expect(findGroup(groups, 'クロガネ'.normalize('NFD'))).toBe(groups[0]);
  });

  it('lists the other groups only in the detail of its error', () => {
    expect(() => findGroup(groups, 'クロ')).toThrow(
      expect.objectContaining({
        code: 'group-not-found',
        message: 'group not found: クロ',
        detail: 'Groups: クロガネ',
      }),
    );
  });
});
