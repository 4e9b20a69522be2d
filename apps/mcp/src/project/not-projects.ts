import { existsSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import type { Project } from '@sumikeshi/pipeline';
import { realFolder } from '@sumikeshi/text';

/** Only these folders themselves: /usr/src/app and /var/www/shop are projects. */
const SYSTEM_FOLDERS = [
  ...['/home', '/Users', '/root', '/tmp', '/var', '/var/tmp', '/etc', '/opt', '/mnt', '/Volumes'],
  ...['/bin', '/usr', '/usr/bin', '/usr/local', '/usr/local/bin', '/Applications', '/Library', '/System'],
];
const FOLDER_VARIABLES = ['TMPDIR', 'TEMP', 'APPDATA', 'LOCALAPPDATA', 'ProgramFiles'];
const IN_EVERY_HOME = ['Desktop', 'Documents', 'Downloads', 'Library', 'デスクトップ', 'ドキュメント', 'ダウンロード'];

/** `.claude` alone is no proof, since a run in the wrong place leaves `.claude/state/` behind. */
const PROOFS = ['.git', '.claude/rules', '.claude/memory', 'CLAUDE.md'];

/** Whether every machine has this folder, so that a client may start a server there for want of a better one. */
function isGeneralFolder({ root, home, env }: Project): boolean {
  const windows = env['SystemRoot'];
  const folders = [
    ...SYSTEM_FOLDERS,
    ...FOLDER_VARIABLES.flatMap((name) => env[name] ?? []),
    ...(windows === undefined ? [] : [windows, join(windows, 'System32')]),
    ...IN_EVERY_HOME.map((name) => join(home, name)),
  ];
  return (
    home.startsWith(root + sep) ||
    (dirname(root) === home && basename(root).startsWith('.')) ||
    folders.some((folder) => realFolder(folder) === root)
  );
}

/** Any folder may be a project, with or without `.git`, except the home folder, the disk's root and their like. */
export function isProject(project: Project): boolean {
  const { root, home } = project;
  if (root === home || dirname(root) === root) return false;
  return PROOFS.some((proof) => existsSync(join(root, proof))) || !isGeneralFolder(project);
}
