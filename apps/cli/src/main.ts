import { cleanUpWhenInterrupted, homeFolder } from '@sumikeshi/text';
import { EXIT } from './failure.js';
import { run } from './program.js';

/** Runs this process's command line. */
export async function main(): Promise<void> {
  // A command that never finishes must not pass for one that succeeded.
  process.once('beforeExit', () => (process.exitCode ??= EXIT.failure));
  // A reader that has seen enough, such as `head`, closes the pipe. That is no failure.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') process.exit(process.exitCode ?? 0);
  });
  process.stderr.on('error', () => undefined);
  cleanUpWhenInterrupted(process);

  process.exitCode = await run(process.argv.slice(2), {
    cwd: process.cwd(),
    home: homeFolder(),
    env: process.env,
    stdin: () => process.stdin,
    stdout: process.stdout,
    stderr: process.stderr,
  });
}
