import { join, relative, sep } from 'node:path';
import { bareRepositoryOf } from '@sumikeshi/config-file';
import type { Project } from '@sumikeshi/project';
import { checkoutsOf, type Checkouts, type Place } from '@sumikeshi/setup';

export const LOCAL_SETTINGS = 'settings.local.json';

/** The files that Claude Code reads for one project. It keeps a project's private settings under `top`. */
export interface Places extends Checkouts {
  /** The two `.claude` folders. */
  readonly project: Place;
  readonly user: Place;
  /** The settings files. The shared one is read only when Claude Code starts in that very folder. */
  readonly local: Place;
  readonly shared: Place;
  readonly global: Place;
  /**
   * The settings in a bare repository's own folder, if the project is in one of its worktrees. Claude Code reads them
   * only with `--worktree`, and `local` only when it starts at the project's root, so the guards must go in `global`.
   */
  readonly bare: Place | undefined;
  /** The files that list MCP servers. */
  readonly projectServers: Place;
  readonly userServers: Place;
}

export function within({ path, label }: Place, name: string): Place {
  return { path: join(path, name), label: `${label}/${name}` };
}

export function placesOf(opened: Project): Places {
  const { root, home, env } = opened;
  const { checkout, top } = checkoutsOf(opened);
  const way = (checkout ?? top) === top ? relative(root, top).split(sep).filter(Boolean) : ['(main checkout)'];
  const moved = env['CLAUDE_CONFIG_DIR'];
  const project = { path: join(root, '.claude'), label: '.claude' };
  const user = moved
    ? { path: moved, label: '$CLAUDE_CONFIG_DIR' }
    : { path: join(home, '.claude'), label: '~/.claude' };
  const isBare = checkout !== undefined && bareRepositoryOf(checkout) !== undefined;
  const atTop = (label: string): Place => within({ path: join(top, '.claude'), label }, LOCAL_SETTINGS);
  return {
    checkout,
    top,
    project,
    user,
    local: isBare ? within(project, LOCAL_SETTINGS) : atTop([...way, '.claude'].join('/')),
    shared: within(project, 'settings.json'),
    global: within(user, 'settings.json'),
    bare: isBare ? atTop('(bare repository)/.claude') : undefined,
    projectServers: { path: join(root, '.mcp.json'), label: '.mcp.json' },
    userServers: within(moved ? user : { path: home, label: '~' }, '.claude.json'),
  };
}
