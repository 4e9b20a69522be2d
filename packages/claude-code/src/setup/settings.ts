import type { Place } from '@sumikeshi/setup';
import * as z from 'zod';
import { JsonFile } from './json-file.js';
import type { Places } from './places.js';

// Only the parts that set-up reads or extends. Everything else in these files is the user's, whatever its shape.
const words = z.array(z.string()).optional();
const handlerSchema = z.looseObject({ command: z.string().optional(), args: words });
const hookGroups = z
  .array(z.object({ matcher: z.string().optional(), hooks: z.array(handlerSchema).optional() }))
  .optional();
const settingsSchema = z.object({
  hooks: z
    .object({
      PreToolUse: hookGroups,
      PostToolUse: hookGroups,
      PostToolBatch: hookGroups,
      UserPromptSubmit: hookGroups,
    })
    .optional(),
  permissions: z.object({ allow: words, deny: words }).optional(),
  disableAllHooks: z.unknown().optional(),
  disabledMcpjsonServers: words,
  enabledPlugins: z.record(z.string(), z.unknown()).optional(),
});

export type Handler = z.output<typeof handlerSchema>;
export type SettingsFile = JsonFile<z.output<typeof settingsSchema>>;

export function openSettingsFile(place: Place): SettingsFile {
  return new JsonFile(place, settingsSchema);
}

/** In the order in which they override each other. Hooks and lists from all three add up. */
export function openSettings({ local, shared, global }: Places): [SettingsFile, SettingsFile, SettingsFile] {
  return [openSettingsFile(local), openSettingsFile(shared), openSettingsFile(global)];
}
