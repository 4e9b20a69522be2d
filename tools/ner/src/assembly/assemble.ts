import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { packArrays } from '../../../../packages/redact-ner/src/tagger/array-file.js';
import type { Assembly } from '../../../../packages/redact-ner/src/web-assembly.js';

const PACKAGE = fileURLToPath(new URL('../../../../packages/redact-ner/', import.meta.url));
/** It is run and not imported, since its declarations change the types of all arrays. */
const COMPILER = createRequire(import.meta.url).resolve('assemblyscript/bin/asc.js');
/** Without source maps the compiler starts itself again. It is WebAssembly, and ends before V8's optimising of it pays. */
const NODE_FLAGS = ['--enable-source-maps', '--liftoff-only'];
/** A module frees nothing, so it needs no collector. */
const FLAGS = '-O3 --converge --noAssert --uncheckedBehavior always --runtime stub --use abort= --enable simd';

/** A file of assembly/, as the package ships it. */
export function assemble(name: Assembly): Buffer {
  const folder = mkdtempSync(join(tmpdir(), 'sumikeshi-assembly-'));
  const binary = join(folder, 'module.wasm');
  try {
    const args = [...NODE_FLAGS, COMPILER, `assembly/${name}.ts`, '--outFile', binary, ...FLAGS.split(' ')];
    execFileSync(process.execPath, args, { cwd: PACKAGE });
    return packArrays([readFileSync(binary)]);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
