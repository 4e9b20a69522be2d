#!/usr/bin/env node
import { homedir } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { cleanUpWhenInterrupted } from '@sumikeshi/text';
import { createServer } from './server.js';

// Claude Code keeps a server's stderr in its logs, and Node's own report of a crash would hold paths.
process.on('uncaughtException', () => {
  process.stderr.write('sumikeshi-mcp: unexpected failure\n');
  process.exit(1);
});
cleanUpWhenInterrupted(process);
// V8 would let the heap grow to four times what is in use before it collects, and a server stays for hours.
setFlagsFromString('--heap-growing-percent=30');

serveStdio(() =>
  createServer({
    cwd: process.env['CLAUDE_PROJECT_DIR'] || process.cwd(),
    home: homedir(),
    env: process.env,
    onWarning: ({ code, message }) => code === 'ner-unavailable' && process.stderr.write(`WARNING: ${message}\n`),
  }),
);
