import { existsSync } from 'node:fs';
import { isAbsolute, relative, resolve } from 'node:path';
import { CLAUDE_DOCTOR, type Message } from '@sumikeshi/messages';
import type { Project } from '@sumikeshi/project';
import { warn, wouldBeCommitted, type Check, type Place } from '@sumikeshi/setup';
import { placesOf, type Places } from '../setup/places.js';
import { stateOfPlugin } from '../setup/plugin.js';
import { openSettings, type SettingsFile } from '../setup/settings.js';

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
export function repairOf(global: boolean, isOurs: boolean): Message {
  const command = `sumikeshi init --claude${global ? ' --global' : ''}`;
  return isOurs ? CLAUDE_DOCTOR.runAgain(command) : CLAUDE_DOCTOR.deleteAndRunAgain(command);
}

export function hasMoved({ project }: SetUp, script: string | undefined): boolean {
  return script !== undefined && !existsSync(resolve(project.root, script));
}

/** A committed absolute path would reveal the user's folder names, and would not work for anyone else. */
export async function checkCommittedPath(
  { project, places }: SetUp,
  { path, label }: Place,
  script: string | undefined,
  fix: Message,
): Promise<Check[]> {
  const top = places.bare === undefined ? places.top : places.checkout!;
  if (script === undefined || !isAbsolute(script) || relative(top, path).startsWith('..')) return [];
  if (!(await wouldBeCommitted(project, top, relative(top, path)))) return [];
  return [warn(CLAUDE_DOCTOR.committedPath(label), fix)];
}
