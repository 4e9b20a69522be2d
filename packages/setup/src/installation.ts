import { join, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { GIT_SET_UP } from '@sumikeshi/messages';
import type { Project } from '@sumikeshi/project';
import { pathFrom, realPathOf, SumikeshiError } from '@sumikeshi/text';

/** The copy of sumikeshi that hooks and settings will run. */
export interface Installation {
  /** The real path of the root package's folder. */
  readonly folder: string;
  /** The path of the Node program that runs it. */
  readonly node: string;
}

export const CLI_SCRIPT = 'dist/js/cli.js';

/** npx deletes and moves the packages that it fetches, so no setting may point at one. */
export function isTemporary({ folder }: Installation): boolean {
  return folder.split(sep).includes('_npx');
}

/** The installation's folder, by a path that stays valid after an upgrade. */
export function lastingFolder({ root }: Project, installation: Installation): string {
  if (isTemporary(installation)) throw SumikeshiError.of('temporary-install', GIT_SET_UP.temporaryInstall);
  // Some package managers make this a link to a folder whose name changes with each version.
  const linked = join(root, 'node_modules/sumikeshi');
  return realPathOf(linked) === installation.folder ? linked : installation.folder;
}

/** The line that points an editor at a rule file's schema. A project's file may be shared, so its path must be relative. */
export function schemaComment(project: Project, installation: Installation, format: string, global: boolean): string {
  if (isTemporary(installation)) return '';
  const file = `schemas/${format}.json`;
  const within = pathFrom(project.root, join(lastingFolder(project, installation), file));
  const address = global ? pathToFileURL(join(installation.folder, file)).href : within && `../../${within}`;
  return address === undefined ? '' : `# yaml-language-server: $schema=${address}\n`;
}
