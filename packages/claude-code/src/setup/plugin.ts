import { existsSync } from 'node:fs';
import * as z from 'zod';
import { JsonFile } from './json-file.js';
import { PLUGIN_NAME } from './names.js';
import { within, type Places } from './places.js';
import type { SettingsFile } from './settings.js';

const installedSchema = z.object({ plugins: z.record(z.string(), z.unknown()).optional() });
const marketplacesSchema = z.record(z.string(), z.object({ installLocation: z.string().optional() }));

/** Whether sumikeshi's plugin is enabled, from any marketplace. If it is enabled but gone, Claude Code starts without its hooks. */
export function stateOfPlugin({ user }: Places, settings: readonly SettingsFile[]): 'off' | 'loads' | 'gone' {
  const switches = new Map(settings.toReversed().flatMap(({ value }) => Object.entries(value.enabledPlugins ?? {})));
  const [id] = [...switches].find(([key, on]) => key.startsWith(`${PLUGIN_NAME}@`) && on === true) ?? [];
  if (id === undefined) return 'off';
  const { plugins = {} } = new JsonFile(within(user, 'plugins/installed_plugins.json'), installedSchema).value;
  const marketplaces = new JsonFile(within(user, 'plugins/known_marketplaces.json'), marketplacesSchema).value;
  // A plugin from a folder runs from that folder, and not from Claude Code's copy of it.
  const folder = marketplaces[id.slice(PLUGIN_NAME.length + 1)]?.installLocation;
  return id in plugins && (folder === undefined || existsSync(folder)) ? 'loads' : 'gone';
}
