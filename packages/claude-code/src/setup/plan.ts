import { relative } from 'node:path';
import { readTracking } from '@sumikeshi/git';
import { CLAUDE_SET_UP, JOINTS, type Message } from '@sumikeshi/messages';
import type { Project } from '@sumikeshi/project';
import { lastingFolder, planBackup, type Change, type Installation, type Place } from '@sumikeshi/setup';
import { SumikeshiError, warning } from '@sumikeshi/text';
import { HOOKS, installHook } from './hooks.js';
import { installDenyRules, installPermissions } from './permissions.js';
import { placesOf, type Places } from './places.js';
import { stateOfPlugin } from './plugin.js';
import { searchesOtherProjectsRaw } from './raw-skills.js';
import { planServer, planUserServer, userServerCommand } from './server.js';
import { openSettings, openSettingsFile } from './settings.js';
import { planSkill, skillIn, SKILLS } from './skills.js';

interface Plan {
  readonly changes: readonly Change[];
  /** The files that are for this user only, which the caller must keep out of git. */
  readonly privateFiles: readonly Place[];
  readonly nextSteps: readonly Message[];
}

async function refuseTrackedSettings(project: Project, { top, checkout = top, bare, local }: Places): Promise<void> {
  const folder = bare === undefined ? top : checkout;
  if ((await readTracking(folder, relative(folder, local.path), project)) !== 'tracked') return;
  throw SumikeshiError.of('invalid-settings', CLAUDE_SET_UP.trackedSettings(local.label));
}

/** claude-code-harness has a skill of the same name, which runs instead of ours from either of these folders. */
function warnOfRawSkills(project: Project, places: Places): void {
  for (const folder of [places.project, places.user]) {
    const { path, label } = skillIn(folder, 'harness-plan-brief');
    if (!searchesOtherProjectsRaw(path)) continue;
    const message = JOINTS.faultAndFix(CLAUDE_SET_UP.rawSkill(label), CLAUDE_SET_UP.removeSkill);
    project.onWarning(warning('raw-plan-brief-skill', message));
  }
}

/** Plans the permission rules. Unless the plugin provides them, it also plans the skills, the hooks and the MCP server. */
export async function planClaudeCode(
  project: Project,
  installation: Installation,
  { global, strict }: { readonly global: boolean; readonly strict: boolean },
): Promise<Plan> {
  const folder = lastingFolder(project, installation);
  const places = placesOf(project);
  if (!global) await refuseTrackedSettings(project, places);
  const settings = openSettings(places);
  const [local, shared, user] = settings;
  const bare = global || places.bare === undefined ? [] : [openSettingsFile(places.bare)];
  // Only the user's settings reach all the worktrees and subfolders of a bare repository.
  const gated = bare.length > 0;
  const own = global ? [user] : [local, ...bare];
  const [target, others] = global ? [user, []] : gated ? [user, [...own, shared]] : [local, [shared]];
  const written = [...new Set([target, ...own])];
  const ownPlaces = own.map(({ place }) => place);
  for (const file of own) installPermissions(file, strict);
  installDenyRules(target);
  const lastSteps = [CLAUDE_SET_UP.restart, ...(gated && strict ? [CLAUDE_SET_UP.strictHere] : [])];
  warnOfRawSkills(project, places);
  // A plugin that only this project enables does not count where the user's settings are needed.
  if (stateOfPlugin(places, target === user ? [user] : settings) === 'loads') {
    return { changes: written.map((file) => file.change()), privateFiles: ownPlaces, nextSteps: lastSteps };
  }

  const overwritten = new Set(HOOKS.flatMap((hook) => installHook(hook, target, others, { folder, gated })));
  const skills = SKILLS.map((name) => planSkill(installation, global ? places.user : places.project, name));
  const backups = [
    ...skills
      .filter(({ state }) => state === 'unverified')
      .map((skill) => ({ ...planBackup(skill), why: CLAUDE_SET_UP.skillReplaced })),
    ...[...overwritten].map(({ place }) => ({ ...planBackup(place), why: CLAUDE_SET_UP.hookReplaced })),
  ];
  const server = global ? planUserServer(places, folder) : await planServer(project, places, folder);
  return {
    // In this order, an interrupted run loses nothing: backups come first, and the new hooks before the old ones go.
    changes: [
      ...backups,
      ...skills,
      ...written.map((file) => file.change()),
      ...(global ? [] : [shared.change()]).filter(({ outcome }) => outcome !== 'kept'),
      ...server.changes,
    ],
    privateFiles: [
      ...backups,
      ...skills.filter(({ state }) => state !== 'users'),
      ...ownPlaces,
      ...server.privateFiles,
    ],
    nextSteps: [
      ...backups.map(({ label, why }) => why(label)),
      ...(server.changes.length === 0 ? [CLAUDE_SET_UP.registerServer(userServerCommand(folder))] : []),
      ...lastSteps,
      ...(!global && places.checkout === undefined ? [CLAUDE_SET_UP.atTheRoot] : []),
    ],
  };
}
