import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { CLI, listFiles, machine, SAMPLE_PROJECTS } from '@sumikeshi/testing';
import { describe, expect, it } from 'vitest';

const LOCAL = ['search', '認証'];
const GROUP = [...LOCAL, '-g', 'Tools'];

function withOwnCache() {
  const user = machine(SAMPLE_PROJECTS);
  const cache = join(user.folder, 'cache');
  const compiled = () => listFiles(join(cache, 'sumikeshi/code'));
  return {
    cache,
    compiled,
    stamp: () => statSync(compiled()[0]!).mtimeMs,
    run: (args: string[]) => user.run(args, { env: { XDG_CACHE_HOME: cache } }),
  };
}

describe('the compiled program', () => {
  it('is saved again only by a run that needs more of it', async () => {
    const { run, stamp } = withOwnCache();
    await run(LOCAL);
    const first = stamp();
    await run(LOCAL);
    expect(stamp()).toBe(first);
    await run(GROUP);
    const second = stamp();
    await run(LOCAL);
    expect([second > first, stamp()]).toEqual([true, second]);
  });

  it('changes no output, whether it is missing, sound or damaged, and is then made anew', async () => {
    const { run, compiled } = withOwnCache();
    const cold = await run(GROUP);
    expect(cold.stdout).toContain('[Client_A]');
    expect(await run(GROUP)).toEqual(cold);
    const damaged = readFileSync(compiled()[0]!).fill(0xff, 20_000, 90_000);
    writeFileSync(compiled()[0]!, damaged);
    expect(await run(GROUP)).toEqual(cold);
    expect(readFileSync(compiled()[0]!).equals(damaged)).toBe(false);
  });

  it('is done without when it cannot be saved', async () => {
    const { run, cache } = withOwnCache();
    writeFileSync(cache, '');
    expect(await run(['--version'])).toMatchObject({ status: 0, stdout: expect.stringMatching(/^\d/), stderr: '' });
  });

  it('has nothing that was typed or read, nor where it is installed, in its content or its name', async () => {
    const { run, compiled } = withOwnCache();
    await run(['search', 'zelvano', '認証', '-g', 'Tools']);
    await run(['zelvano']);
    expect(compiled().map((file) => basename(file).split('-')[0])).toEqual(['other', 'search']);
    for (const bytes of compiled().map((file) => readFileSync(file))) {
      const has = (word: string) => bytes.includes(word) || bytes.includes(word, 0, 'utf16le');
      expect(['zelvano', 'ノライ商事', 'kurogane-shop', dirname(CLI)].filter(has)).toEqual([]);
    }
  });
});

describe('the process', () => {
  it.each(['help', 'help search', 'dict help add', '--help'])('exits 0 after `%s`', async (line) => {
    expect(await machine().run(line.split(' '))).toMatchObject({ status: 0, stdout: expect.stringMatching(/^Usage/) });
  });

  it("reads the account's home folder when HOME is empty, and leaves nothing in the project", async () => {
    const dictionary = SAMPLE_PROJECTS['work/app/.claude/rules/client-redaction.yaml'];
    const user = machine({ 'home/.claude/rules/client-redaction.yaml': dictionary, 'work/app/a.md': 'NoraiCorp' });
    const account = join(user.folder, 'account.cjs');
    writeFileSync(account, `require('node:os').userInfo = () => ({ homedir: ${JSON.stringify(user.home)} });`);
    const options = { env: { HOME: '', XDG_CACHE_HOME: '' }, node: ['--require', account] };
    expect(await user.run(['redact', 'a.md'], options)).toMatchObject({ status: 0, stdout: '[Client_A]' });
    expect(listFiles(user.root).map((file) => basename(file))).toEqual(['a.md']);
  });

  it('fails when a command is left waiting for what will never come', async () => {
    const user = machine({
      'silent.cjs': "Object.defineProperty(process, 'stdin', { value: new (require('node:stream').PassThrough)() });",
    });
    const node = ['--require', join(user.folder, 'silent.cjs')];
    expect(await user.run(['scan'], { node })).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.not.stringContaining('ERROR'),
    });
  });
});
