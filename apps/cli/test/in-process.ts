import { PassThrough, Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { machine as spawningMachine, type Files, type Machine } from '@sumikeshi/testing';
import { run } from '../src/program.js';

/** A temporary machine that runs the CLI's source in this process. It needs no bundle, and pays for no start-up. */
export function machine(files?: Files): Machine {
  const pc = spawningMachine(files);
  return {
    ...pc,
    async run(args, { input = '', cwd = pc.root, ...options } = {}) {
      const env = { ...pc.env, ...options.env };
      const stdin = Readable.from([Buffer.from(input)]);
      const [stdout, stderr] = [new PassThrough(), new PassThrough()];
      const printed = Promise.all([text(stdout), text(stderr)]);
      const host = { cwd, home: env.HOME, env, stdin: () => stdin, stdout, stderr };
      const status = await run(args, host);
      stdout.end();
      stderr.end();
      const [out, err] = await printed;
      return { status, stdout: out, stderr: err };
    },
  };
}
