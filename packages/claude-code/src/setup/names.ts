export const SERVER_NAME = 'sumikeshi';
export const PLUGIN_NAME = 'sumikeshi';

/** Claude Code knows a plugin's tools only by a longer name, which has the plugin's in it. */
export const TOOL_PREFIXES = {
  plain: `mcp__${SERVER_NAME}__`,
  inPlugin: `mcp__plugin_${PLUGIN_NAME}_${SERVER_NAME}__`,
} as const;
