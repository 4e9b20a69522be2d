import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Writer } from './writer.js';

const inRepository = (path: string): string => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

export const CLI = inRepository('dist/js/cli.js');
export const MCP = inRepository('dist/js/mcp.js');
export const DEPENDENCIES = inRepository('node_modules');
/** Flags for Node that make a process report its memory. */
export const PROBE = ['--require', inRepository('tools/bench/probes/memory.cjs')];
export const EXAMPLES = inRepository('examples');
export const SHARED_CORPUS = inRepository('../shared/corpora/docs-train.jsonl');
export const DEMO_GROUP = 'PersonalTools';

/** A library as users get it. Sources run through tsx are slower. */
export function importBundled<Library>(name: string): Promise<Library> {
  return import(pathToFileURL(inRepository(`dist/js/${name}.js`)).href) as Promise<Library>;
}

/** The figure in a probe's `@NAME FIGURE` line, or NaN. */
export function reported(stderr: string, name: string): number {
  return Number(new RegExp(`^@${name} (\\S+)\\n`, 'm').exec(stderr)?.[1]);
}

export interface Run {
  readonly ms: number;
  readonly peakBytes: number;
  readonly stdout: string;
  readonly stderr: string;
}

interface RunOptions {
  readonly cwd?: string;
  readonly env?: NodeJS.ProcessEnv;
  readonly input?: string;
  /** A pipe slows a program that writes line by line. */
  readonly output?: 'pipe' | 'ignore';
}

/** A temporary machine with its own home and a copy of the demo projects. */
export class Bench {
  readonly demo: string;
  /** Nothing else is passed on: NODE_EXTRA_CA_CERTS alone adds tens of milliseconds to every start. */
  readonly env: { readonly HOME: string };

  constructor(
    readonly folder: string,
    readonly writer: Writer,
  ) {
    this.env = { HOME: join(folder, 'home') };
    this.demo = this.copyDemo('examples');
  }

  /** Copies the demo's projects to a new folder, and gives the project to search from. */
  copyDemo(name: string): string {
    cpSync(EXAMPLES, join(this.folder, name), { recursive: true });
    return join(this.folder, name, 'my-app');
  }

  /** The variables for a run whose caches are empty. */
  emptyCache(): NodeJS.ProcessEnv {
    return { XDG_CACHE_HOME: mkdtempSync(join(this.folder, 'cache-')) };
  }

  /** Gives the file's absolute path. */
  write(path: string, text: string): string {
    const target = join(this.folder, path);
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, text);
    return target;
  }

  /** Times one whole Node process, and takes its peak memory. */
  run(args: readonly string[], options?: RunOptions): Run {
    return this.runProgram(process.execPath, [...PROBE, ...args], options);
  }

  /** Without the probe, which would count for much in a short run. */
  timeNode(args: readonly string[], options?: RunOptions): number {
    return this.runProgram(process.execPath, args, options).ms;
  }

  /** A process that fails or warns did less than its job, so it gives no figure. */
  runProgram(
    program: string,
    args: readonly string[],
    { cwd = this.demo, env = {}, input = '', output = 'pipe' }: RunOptions = {},
  ): Run {
    const start = performance.now();
    const { status, stdout, stderr, error } = spawnSync(program, args, {
      cwd,
      env: { ...this.env, ...env },
      input,
      stdio: ['pipe', output, 'pipe'],
      maxBuffer: Infinity,
    });
    const ms = performance.now() - start;
    const said = String(error ?? stderr);
    if (status !== 0 || said.includes('WARNING')) throw new Error(`${program} ${args.join(' ')}\n${said}`);
    return { ms, peakBytes: reported(said, 'peak'), stdout: String(stdout), stderr: said };
  }
}
