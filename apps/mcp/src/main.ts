#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { cleanUpWhenInterrupted, homeFolder } from '@sumikeshi/text';
import manifest from '../package.json' with { type: 'json' };
import { HELP, readArguments } from './arguments.js';
import type { Host } from './host.js';
import { createServer } from './server.js';

// Claude Code keeps a server's stderr in its logs, and Node's own report of a crash would hold paths.
process.on('uncaughtException', () => {
  process.stderr.write('sumikeshi-mcp: unexpected failure\n');
  process.exit(1);
});
cleanUpWhenInterrupted(process);
// V8 would let the heap grow to four times what is in use before it collects, and a server stays for hours.
setFlagsFromString('--heap-growing-percent=30');

const { cwd, help, version } = readArguments(process.argv.slice(2));
const host: Host = {
  namedFolder: cwd ?? (process.env['CLAUDE_PROJECT_DIR'] || undefined),
  cwd: () => process.cwd(),
  home: homeFolder,
  env: process.env,
  onWarning: ({ code, message }) => code === 'ner-unavailable' && process.stderr.write(`WARNING: ${message}\n`),
};

if (help) process.stdout.write(HELP);
else if (version) process.stdout.write(`${manifest.version}\n`);
else serveStdio(({ era }) => createServer(host, era));
