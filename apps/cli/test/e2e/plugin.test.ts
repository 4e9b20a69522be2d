import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { machine, REPOSITORY } from '@sumikeshi/testing';
import { expect, test } from 'vitest';
import { expectServes, PLAN_BRIEF, readJson } from './claude-set-up.js';

const plugin = readJson(REPOSITORY, '.claude-plugin/plugin.json');

test("the plugin's server starts from any folder", async () => {
  const host = machine();
  const { command, args } = plugin.mcpServers.sumikeshi;
  await expectServes(host, { command, args: [args[0].replace('${CLAUDE_PLUGIN_ROOT}', REPOSITORY)] }, host.root);
});

test("the plugin's skills differ from the others only in the tools' names", () => {
  const skill = readFileSync(join(REPOSITORY, plugin.skills, PLAN_BRIEF.replace('skills/', '')), 'utf8');
  const source = readFileSync(join(REPOSITORY, '.claude', PLAN_BRIEF), 'utf8');
  expect(skill).toBe(source.replaceAll('mcp__sumikeshi__', 'mcp__plugin_sumikeshi_sumikeshi__'));
  expect(skill).not.toBe(source);
});
