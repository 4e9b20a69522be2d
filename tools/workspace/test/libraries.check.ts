import { join } from 'node:path';
import { describe, expect, inject, it } from 'vitest';
import { LIBRARIES, PACKAGES } from '../src/workspaces.js';
import { consumer } from './consumer.js';
import { moduleUsing, USES } from './library-uses.js';

const { repository, tarballs } = inject('release');

/** The tarballs that each one is installed with, beside `messages` and `text`. */
const NEEDS: Record<string, string[]> = {
  'group-config': ['config-file'],
  'redact-dict': ['config-file'],
  'memory-search': ['document', 'office'],
  'redact-ner': ['document'],
  report: ['document'],
  pipeline: PACKAGES,
};

/** Unlike the root's, these declarations are not cut down to the exports, and some name Node's own types. */
const WITH_NODE_TYPES = { lib: ['es2023'], types: ['node'], typeRoots: [join(repository, 'node_modules/@types')] };

function install(library: string, ...flags: string[]) {
  const libraries = [...new Set([library, 'messages', 'text', ...(NEEDS[library] ?? [])])];
  return consumer(...flags, ...libraries.map((name) => tarballs[`@sumikeshi/${name}`].path));
}

describe("a library's own tarball", () => {
  it.each(LIBRARIES)('%s works, with real types, beside only the tiers below it', async (library) => {
    const user = await install(library);
    await user.compile({ main: moduleUsing(library, `@sumikeshi/${library}`) }, WITH_NODE_TYPES);
    expect((await user.run(['node', 'main.js'])).stdout).toBe(`${USES[library].prints}\n`);
  });

  it('redact-ner fails open without kuromoji, and still finds addresses', async () => {
    const user = await install('redact-ner', '--omit=optional');
    const code = `import { loadNameDetector } from '@sumikeshi/redact-ner';
      const { unavailable, findSpans } = await loadNameDetector();
      console.log(JSON.stringify([unavailable, findSpans(['佐藤さん sato@norai.co.jp'])[0].map(({ marker }) => marker)]));`;
    const { stdout } = await user.run(['node', '--input-type=module'], code);
    expect(JSON.parse(stdout)).toEqual([expect.stringContaining('kuromoji'), ['[REDACTED_EMAIL]']]);
  });
});
