// Runs the real search on examples/, with an empty home so that the user's own rule files play no part.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from './root.js';

const project = join(ROOT, 'examples/my-app');
const args = ['search', 'サインイン', '--cross-project-group', 'PersonalTools', '--limit', '7', '--out', 'report.html'];
const home = mkdtempSync(join(tmpdir(), 'sumikeshi-demo-'));
// The key goes with this home, and a log that was sealed under it could never be verified.
mkdirSync(join(home, '.claude/rules'), { recursive: true });
writeFileSync(join(home, '.claude/rules/sumikeshi.yaml'), 'schema_version: sumikeshi.v1\naudit: { sealed: false }\n');
const env = {
  ...process.env,
  HOME: home,
  USERPROFILE: home,
  CLAUDE_CONFIG_DIR: '',
  XDG_CACHE_HOME: join(ROOT, 'node_modules/.cache'),
};

// A reader such as `head` may close the pipe early.
process.stdout.on('error', () => undefined);
console.log(`$ cd examples/my-app\n$ sumikeshi ${args.join(' ')}\n`);
const { status } = spawnSync(process.execPath, [join(ROOT, 'dist/js/cli.js'), ...args], {
  cwd: project,
  env,
  stdio: 'inherit',
});
rmSync(home, { recursive: true });
if (status !== 0) process.exit(1);

const log = readFileSync(join(project, '.claude/state/audit/cross-project-search.jsonl'), 'utf8');
console.log(`\nPage:       ${join(project, 'report.html')}\nAudit line: ${log.trimEnd().split('\n').at(-1)}`);
