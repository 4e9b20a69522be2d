import { join } from 'node:path';
import { readTracking } from '@sumikeshi/git';
import type { Project } from '@sumikeshi/project';
import { shellWord, type Change, type Place } from '@sumikeshi/setup';
import * as z from 'zod';
import { JsonFile } from './json-file.js';
import { SERVER_NAME } from './names.js';
import type { Places } from './places.js';

const SCRIPT = 'dist/js/mcp.js';
/** `~/.claude.json` also holds the user's account, so only they may read it. */
const OWNER_ONLY = 0o600;

const words = z.array(z.string()).optional();
const entrySchema = z.looseObject({ command: z.string().optional(), args: words });
const serversSchema = z.object({ mcpServers: z.looseObject({ [SERVER_NAME]: entrySchema.optional() }).optional() });
const localSchema = serversSchema.extend({ disabledMcpServers: words, disabledMcpjsonServers: words });

export type ServerEntry = z.output<typeof entrySchema>;
type Servers = z.output<typeof serversSchema>;
type UserServers = Servers & { projects?: Record<string, z.output<typeof localSchema> | undefined> };

interface ServerPlan {
  readonly changes: Change[];
  readonly privateFiles: Place[];
}

export function openProjectServers(place: Place): JsonFile<Servers> {
  return new JsonFile(place, serversSchema);
}

/** The file that has the user's servers for every project, and under `projects` those for one. */
export function openUserServers({ userServers, top }: Places): JsonFile<UserServers> {
  const projects = z.object({ [top]: localSchema.optional() }).optional();
  return new JsonFile(userServers, serversSchema.extend({ projects }));
}

/** Whether its command is one that `init` writes. Other keys, such as `env`, are the user's and are kept. */
export function isStartedAsInitWrote({ command, args = [] }: ServerEntry): boolean {
  return command === 'node' && args.length === 1 && args[0]!.replaceAll('\\', '/').endsWith(SCRIPT);
}

/** The path is absolute, since Claude Code starts a server in whichever subfolder it was started in. */
function install(file: JsonFile<unknown>, scope: string[], entry: ServerEntry | undefined, folder: string): void {
  if (entry !== undefined && !isStartedAsInitWrote(entry)) return;
  const args = [join(folder, SCRIPT)];
  file.set([...scope, 'mcpServers', SERVER_NAME], { ...(entry ?? { type: 'stdio', command: 'node' }), args });
}

/** Our entry has a local path, so `.mcp.json` can hold it only if git may ignore that file, which a team's servers rule out. */
async function isPrivate(project: Project, { checkout, top }: Places, { value }: JsonFile<Servers>): Promise<boolean> {
  // A worktree's `.mcp.json` is deleted with it, while the local scope serves every worktree.
  if (checkout !== undefined && checkout !== top) return false;
  const tracking = await readTracking(project.root, '.mcp.json', project);
  const hasOthers = Object.keys(value.mcpServers ?? {}).some((name) => name !== SERVER_NAME);
  return tracking !== 'tracked' && !(tracking === 'untracked' && hasOthers);
}

/** Registers the server for this project alone: in `.mcp.json`, or else in Claude Code's local scope. */
export async function planServer(project: Project, places: Places, folder: string): Promise<ServerPlan> {
  const [shared, user] = [openProjectServers(places.projectServers), openUserServers(places)];
  const entry = shared.value.mcpServers?.[SERVER_NAME];
  const local = user.value.projects?.[places.top]?.mcpServers?.[SERVER_NAME];
  if (local === undefined && entry !== undefined && !isStartedAsInitWrote(entry)) {
    return { changes: [shared.change()], privateFiles: [] };
  }
  if (local === undefined && (await isPrivate(project, places, shared))) {
    install(shared, [], entry, folder);
    return { changes: [shared.change()], privateFiles: [shared.place] };
  }
  install(user, ['projects', places.top], local ?? entry, folder);
  const changes = [{ ...user.change(), mode: OWNER_ONLY }];
  if (entry === undefined || !isStartedAsInitWrote(entry)) return { changes, privateFiles: [] };
  shared.remove(['mcpServers', SERVER_NAME]);
  return { changes: [...changes, shared.change()], privateFiles: [] };
}

/** Brings the server for every project up to date, if the user has registered it. */
export function planUserServer(places: Places, folder: string): ServerPlan {
  const user = openUserServers(places);
  const entry = user.value.mcpServers?.[SERVER_NAME];
  if (entry !== undefined) install(user, [], entry, folder);
  return { changes: entry === undefined ? [] : [user.change()], privateFiles: [] };
}

/** The command that registers the server for every project. */
export function userServerCommand(folder: string): string {
  return `claude mcp add --scope user ${SERVER_NAME} -- node ${shellWord(join(folder, SCRIPT))}`;
}
