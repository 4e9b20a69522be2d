import { mkdtempSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { SAMPLE_PROJECTS, writeFiles } from '@sumikeshi/testing';
import { inject } from 'vitest';
import { run, USER_ENV } from './shell.js';

const TSC = createRequire(import.meta.url).resolve('typescript/bin/tsc');
const STRICT = {
  strict: true,
  skipLibCheck: false,
  skipDefaultLibCheck: true,
  module: 'nodenext',
  target: 'es2023',
  types: [],
};

/** A project outside the checkout, with the sample group around it, that has run `npm install` with these arguments. */
export async function consumer(...install: string[]) {
  const folder = mkdtempSync(join(inject('release').folder, '利用者 '));
  const root = join(folder, 'work/app');
  writeFiles(folder, { ...SAMPLE_PROJECTS, 'home/': '', 'work/app/package.json': '{ "type": "module" }' });
  await run(root, ['npm', 'install', ...install]);
  const env = { PATH: USER_ENV.PATH, HOME: join(folder, 'home'), CLAUDE_PROJECT_DIR: root };

  return {
    root,
    env,
    run: (command: string[], input?: string) => run(root, command, { env, input }),
    /** Compiles TypeScript modules, by name, into JavaScript files beside them. */
    async compile(modules: Record<string, string>, options = {}) {
      const files = Object.fromEntries(Object.entries(modules).map(([name, code]) => [`${name}.ts`, code]));
      const settings = { compilerOptions: { ...STRICT, ...options }, files: Object.keys(files) };
      writeFiles(root, { ...files, 'tsconfig.json': JSON.stringify(settings) });
      await run(root, [process.execPath, TSC]);
    },
  };
}

export type Consumer = Awaited<ReturnType<typeof consumer>>;
