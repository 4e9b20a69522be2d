import { isAbsolute, join, relative } from 'node:path';
import { CLAUDE_DOCTOR } from '@sumikeshi/messages';
import { fail, ok, warn, type Check, type Place } from '@sumikeshi/setup';
import { upFrom } from '@sumikeshi/text';
import { PLUGIN_NAME, SERVER_NAME } from '../setup/names.js';
import { isStartedAsInitWrote, openProjectServers, openUserServers, type ServerEntry } from '../setup/server.js';
import { checkCommittedPath, hasMoved, repairOf, type SetUp } from './set-up.js';

async function checkEntry(setUp: SetUp, place: Place, entry: ServerEntry, global: boolean): Promise<Check[]> {
  const { label } = place;
  const script = entry.args?.find((argument) => argument.endsWith('.js') && !argument.includes('${'));
  const fix = repairOf(global, isStartedAsInitWrote(entry));
  if (hasMoved(setUp, script)) return [fail(CLAUDE_DOCTOR.serverMoved(label), fix, script)];
  if (script !== undefined && !isAbsolute(script)) {
    return [warn(CLAUDE_DOCTOR.serverRelative(label), fix)];
  }
  return [ok(CLAUDE_DOCTOR.serverIn(label)), ...(await checkCommittedPath(setUp, place, script, fix))];
}

/** Claude Code takes the first of its local, project and user scopes that has the name. */
export async function checkServer(setUp: SetUp): Promise<Check[]> {
  const { project, places, settings, plugin } = setUp;
  const user = openUserServers(places);
  const local = user.value.projects?.[places.top] ?? {};
  const name = plugin === 'loads' ? `plugin:${PLUGIN_NAME}:${SERVER_NAME}` : SERVER_NAME;
  if (local.disabledMcpServers?.includes(name)) {
    return [warn(CLAUDE_DOCTOR.serverDisabled, CLAUDE_DOCTOR.enableServer)];
  }
  if (plugin === 'loads') return [ok(CLAUDE_DOCTOR.serverFromPlugin)];

  const shared = upFrom(project.root).map((folder) => {
    const path = join(folder, '.mcp.json');
    return openProjectServers({ path, label: relative(project.root, path) });
  });
  const refusing = [...settings, { place: user.place, value: local }].find(({ value }) =>
    value.disabledMcpjsonServers?.includes(SERVER_NAME),
  );
  const scopes = [{ place: user.place, value: local }, ...(refusing ? [] : shared), user];
  for (const scope of scopes) {
    const entry = scope.value.mcpServers?.[SERVER_NAME];
    if (entry !== undefined) return checkEntry(setUp, scope.place, entry, scope === user);
  }
  if (refusing === undefined) return [warn(CLAUDE_DOCTOR.noServer, CLAUDE_DOCTOR.install)];
  return [warn(CLAUDE_DOCTOR.serverDisabledIn(refusing.place.label), CLAUDE_DOCTOR.takeServerOut(SERVER_NAME))];
}
