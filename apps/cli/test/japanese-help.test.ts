import type { Command } from '@commander-js/extra-typings';
import { COMMAND_HELP, SHARED_HELP } from '@sumikeshi/messages';
import { describe, expect, test } from 'vitest';
import { pathOf } from '../src/help/japanese-help.js';
import { createProgram } from '../src/program.js';
import { Session, type Host } from '../src/session.js';
import { machine } from './in-process.js';

const JAPANESE = { env: { LANG: 'ja_JP.UTF-8' } };
const withSubcommands = (command: Command): Command[] => [command, ...command.commands.flatMap(withSubcommands)];
const commands = withSubcommands(createProgram(new Session({ env: {} } as Host)));
const columns = (line: string) => line.replace(/[^ -~]/g, '  ').length;

test('each command has Japanese, and all the Japanese has a command', () => {
  expect(Object.keys(COMMAND_HELP).sort()).toEqual(commands.map(pathOf).sort());
});

describe.each(commands.map((command) => [pathOf(command), command] as const))('sumikeshi %s', (path, command) => {
  const args = [...path.split(' ').filter(Boolean), '--help'];
  const words = COMMAND_HELP[path];

  test('has Japanese for just its arguments, options and footer', async () => {
    const flags = [...command.options.map(({ long }) => long), '--help'];
    expect(Object.keys({ ...SHARED_HELP, ...words.options }).sort()).toEqual(flags.sort());
    expect(Object.keys(words.arguments ?? {})).toEqual(command.registeredArguments.map((each) => each.name()));
    const afterExamples = (await machine().run(args)).stdout.split(/^ {2}sumikeshi .*\n/m).at(-1);
    expect(words.footer !== undefined).toBe(afterExamples !== '');
  });

  test('states the defaults that the English states', () => {
    for (const { long, description } of command.options) {
      const japanese = words.options?.[long] ?? '';
      expect([long, japanese.includes('（既定: ')]).toEqual([long, description.includes('(default: ')]);
      expect(japanese).toContain(/\(default: ([\w,]+)\)/.exec(description)?.[1] ?? '');
    }
  });

  test('fits 80 columns, with no English heading and no line that starts with punctuation', async () => {
    const { status, stdout } = await machine().run(args, JAPANESE);
    expect([status, stdout]).toEqual([0, expect.stringMatching(/^使い方: sumikeshi[^]*\n例:\n {2}sumikeshi /)]);
    expect(stdout).not.toMatch(/^[A-Z][a-z ]+:|\[options\]|default|choices|display help|^ *[、。）」ー]|[（「]$/m);
    expect(stdout.split('\n').filter((line) => !line.startsWith('  sumikeshi ') && columns(line) > 80)).toEqual([]);
  });
});

test("an option's choices and default are in Japanese", async () => {
  const { stdout } = await machine().run(['help', 'dict'], JAPANESE);
  expect(stdout).toContain('コマンドのヘルプを表示する');
  const add = await machine().run(['dict', 'add', '-h'], JAPANESE);
  expect(add.stdout.replace(/\s/g, '')).toContain('名前の種類（選択肢:client,person,domain。既定:client）');
});

test.each([
  [{ LANG: 'ja' }, '使い方'],
  [{ LC_ALL: '', LC_MESSAGES: 'ja_JP.eucJP', LANG: 'en_US.UTF-8' }, '使い方'],
  [{ LC_ALL: 'C', LC_MESSAGES: 'ja_JP.UTF-8', LANGUAGE: 'ja' }, 'Usage'],
  [{ LC_MESSAGES: 'en_GB', LANG: 'ja_JP.UTF-8' }, 'Usage'],
  [{ LANGUAGE: 'fr:ja:en', LANG: 'en_US.UTF-8' }, '使い方'],
  [{ LANGUAGE: 'en', LANG: 'ja_JP.UTF-8' }, 'Usage'],
  [{ LANG: 'jam_JM' }, 'Usage'],
  [{}, 'Usage'],
])('under %j, help starts with %s', async (env, start) => {
  expect((await machine().run(['--help'], { env })).stdout.split(':')[0]).toBe(start);
});

test('a missing subcommand gets Japanese help as a usage error', async () => {
  expect(await machine().run(['dict'], JAPANESE)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/^使い方/),
  });
});

test.each(['groups', '--version'])('the locale does not change %s', async (word) => {
  expect(await machine().run([word], JAPANESE)).toEqual(await machine().run([word]));
});

test('after --, --help is a word like any other', async () => {
  expect(await machine().run(['allow', '--', '--help'], JAPANESE)).toMatchObject({
    status: 0,
    stdout: '許可: --help\n',
  });
});
