#!/usr/bin/env node
// Node compiles a module afresh on every run. So the program is one script beside this file, which V8 can cache.
import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join } from 'node:path';
import { Script } from 'node:vm';
import { cacheFolder } from '@sumikeshi/pipeline';
import type * as Main from '../main.js';
import { CodeCache, MODULE_SLOTS } from './code-cache.js';
import { withUsualFlags } from './short-run.js';

/** The bundler gives the script's URL, and its name has a hash of its content. */
declare const PROGRAM_URL: string;

/** The script's value. It calls `noteLoaded` with a hash of the path of each module that it loads. */
type Program = (builtIn: (name: string) => unknown, url: string, noteLoaded: (module: number) => void) => typeof Main;

/** Loading a cache takes time too, so what runs most often has one with only its own code. The rest share one. */
const CACHED_APART = ['--version', 'hook', 'search', 'check', 'redact'];

const url = new URL(PROGRAM_URL);
const command = CACHED_APART.find((each) => each === process.argv[2])?.replace('--', '') ?? 'other';
const cache = new CodeCache(join(cacheFolder({ env: process.env, home: homedir() }), 'code'), {
  name: `${command}-${process.version}`,
  script: basename(url.pathname),
  user: process.geteuid?.(),
});
const saved = cache.read();
// Node loads a stream's modules when it is first mentioned.
withUsualFlags(() => [process.stdout, process.stderr]);
// V8 saves `filename` with the code, and any string that it was cut from. The real path could name a client.
const script = new Script(readFileSync(url, 'latin1'), { filename: 'program.cjs', cachedData: saved?.code });
const modulesUsed = new Uint8Array(saved?.modulesUsed ?? new Uint8Array(MODULE_SLOTS));

// V8 compiles a function when it is first called, so a run that went further than those before it has more to save.
process.on('exit', () => {
  const isCovered = script.cachedDataRejected === false && saved?.modulesUsed.equals(modulesUsed);
  if (!isCovered) cache.save(() => script.createCachedData(), modulesUsed);
});

const program = script.runInThisContext() as Program;
const builtIns: Record<string, unknown> = {};
const builtIn = (name: string): unknown => (builtIns[name] ??= withUsualFlags(() => process.getBuiltinModule(name)));
const { main } = program(builtIn, url.href, (module) => void (modulesUsed[module % MODULE_SLOTS] = 1));
void main();
