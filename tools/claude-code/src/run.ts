// Installs Claude Code and this package's tarball in a scratch folder, then runs the checks with no network but loopback.
// Arguments go to Vitest.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The version that docs/claude-code.md describes. Set CLAUDE_CODE_VERSION to try another. */
const VERSION = process.env['CLAUDE_CODE_VERSION'] ?? '2.1.358';
const ROOT = fileURLToPath(new URL('../../../', import.meta.url));
const ISOLATED = ['--net', '--map-root-user', 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh'];

function npm(...args: string[]): string {
  const quiet = ['--no-audit', '--no-fund', '--prefer-offline', '--loglevel=error', '--foreground-scripts=false'];
  return execFileSync('npm', [...args, ...quiet], { cwd: ROOT, encoding: 'utf8' });
}

if (spawnSync('unshare', [...ISOLATED, 'true'], { stdio: 'inherit' }).status !== 0) {
  throw new Error('These checks need Linux, with `unshare`, `ip` and the right to make a network namespace.');
}
if (spawnSync('pwsh', ['-Version']).status !== 0) throw new Error('These checks need PowerShell, as `pwsh` on PATH.');

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'sumikeshi-claude-')));
try {
  // The commands that `init` and the plugin give Claude Code must survive a path like this.
  const prefix = join(scratch, "私の npm's");
  const tarball = npm('pack', '--ignore-scripts', '--pack-destination', scratch).trim().split('\n').at(-1)!;
  npm('install', '--global', '--prefix', prefix, join(scratch, tarball), `@anthropic-ai/claude-code@${VERSION}`);
  const { status } = spawnSync(
    'unshare',
    [...ISOLATED, 'vitest', 'run', '--maxWorkers=2', 'tools/claude-code/', ...process.argv.slice(2)],
    {
      cwd: ROOT,
      env: { ...process.env, CHECKS: '1', NPM_PREFIX: prefix },
      stdio: 'inherit',
    },
  );
  process.exitCode = status ?? 1;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
