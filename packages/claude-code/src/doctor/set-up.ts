import { existsSync } from 'node:fs';
import { isAbsolute, relative, resolve } from 'node:path';
import type { Project } from '@sumikeshi/project';
import { warn, wouldBeCommitted, type Check, type Place } from '@sumikeshi/setup';
import { placesOf, type Places } from '../setup/places.js';
import { stateOfPlugin } from '../setup/plugin.js';
import { openSettings, type SettingsFile } from '../setup/settings.js';

export const INSTALL = 'Run `sumikeshi init --claude`, if you use Claude Code.';

/** What Claude Code would load for a project. */
export interface SetUp {
  readonly project: Project;
  readonly places: Places;
  readonly settings: readonly SettingsFile[];
  readonly plugin: ReturnType<typeof stateOfPlugin>;
}

export function readSetUp(project: Project): SetUp {
  const places = placesOf(project);
  const settings = openSettings(places);
  return { project, places, settings, plugin: stateOfPlugin(places, settings) };
}

/** `init` repairs only its own entries, so one that the user wrote has to be deleted first. */
export function repairOf(global: boolean, isOurs: boolean): string {
  const command = `\`sumikeshi init --claude${global ? ' --global' : ''}\``;
  return isOurs ? `Run ${command} again.` : `Delete that entry, and run ${command} again.`;
}

export function hasMoved({ project }: SetUp, script: string | undefined): boolean {
  return script !== undefined && !existsSync(resolve(project.root, script));
}

/** A committed absolute path would reveal the user's folder names, and would not work for anyone else. */
export async function checkCommittedPath(
  { project, places }: SetUp,
  { path, label }: Place,
  script: string | undefined,
  fix: string,
): Promise<Check[]> {
  const top = places.bare === undefined ? places.top : places.checkout!;
  if (script === undefined || !isAbsolute(script) || relative(top, path).startsWith('..')) return [];
  if (!(await wouldBeCommitted(project, top, relative(top, path)))) return [];
  return [warn(`${label} holds a path on this machine, and git does not ignore it`, fix)];
}
