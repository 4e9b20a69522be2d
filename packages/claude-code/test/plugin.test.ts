import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { REPOSITORY } from '@sumikeshi/testing';
import { expect, test } from 'vitest';
import { MATCHERS } from '../src/hooks/matchers.js';
import { hookCommand, HOOKS } from '../src/setup/hooks.js';
import { PLUGIN_NAME, SERVER_NAME } from '../src/setup/names.js';

const readJson = (path: string) => JSON.parse(readFileSync(join(REPOSITORY, path), 'utf8'));
const plugin = readJson('.claude-plugin/plugin.json');

test("the plugin has the package's name, version and licence, and the marketplace offers it", () => {
  const { version, license } = readJson('package.json');
  expect(plugin).toMatchObject({ name: PLUGIN_NAME, version, license, mcpServers: { [SERVER_NAME]: {} } });
  expect(readJson('.claude-plugin/marketplace.json').plugins).toEqual([{ name: PLUGIN_NAME, source: './' }]);
});

test('the plugin has the hooks that `init` writes, and looks at reads too', () => {
  const [before, after, batch, prompt] = HOOKS;
  const script = '"${CLAUDE_PLUGIN_ROOT}/dist/js/cli.js"';
  const hooksOf = (hook) => [{ type: 'command', command: hookCommand(hook, script) }];
  expect(plugin.hooks).toEqual({
    PreToolUse: [{ matcher: MATCHERS.beforeCallInPlugin, hooks: hooksOf(before) }],
    PostToolUse: [{ matcher: after.matcher, hooks: hooksOf(after) }],
    PostToolBatch: [{ hooks: hooksOf(batch) }],
    UserPromptSubmit: [{ hooks: hooksOf(prompt) }],
  });
});
