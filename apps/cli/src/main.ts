#!/usr/bin/env node
import { homedir } from 'node:os';
import { cleanUpWhenInterrupted } from '@sumikeshi/text';
import { run } from './program.js';

// A reader that has seen enough, such as `head`, closes the pipe. That is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit(process.exitCode ?? 0);
});
process.stderr.on('error', () => undefined);
cleanUpWhenInterrupted(process);

process.exitCode = await run(process.argv.slice(2), {
  cwd: process.cwd(),
  home: homedir(),
  env: process.env,
  platform: process.platform,
  stdin: () => process.stdin,
  stdout: process.stdout,
  stderr: process.stderr,
});
