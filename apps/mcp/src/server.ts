import { isInputRequiredResult, McpServer, type ProtocolEra } from '@modelcontextprotocol/server';
import type { Warning } from '@sumikeshi/pipeline';
import * as z from 'zod';
import manifest from '../package.json' with { type: 'json' };
import type { Host } from './host.js';
import { INSTRUCTIONS } from './instructions.js';
import { watchOf } from './progress.js';
import { rootsAsker } from './project/client-roots.js';
import { projectKeeper } from './project/current-project.js';
import { hearWarning, reply } from './reply.js';
import type { Tool } from './tool.js';
import { auditSummaryTool } from './tools/audit-summary.js';
import { listGroupsTool } from './tools/list-groups.js';
import { readResultTool } from './tools/read-result.js';
import { redactTextTool } from './tools/redact-text.js';
import { renderReportTool } from './tools/render-report.js';
import { searchTool } from './tools/search.js';

const TOOLS: Tool[] = [searchTool, readResultTool, listGroupsTool, redactTextTool, renderReportTool, auditSummaryTool];
const LOGGED = { readOnlyHint: false, destructiveHint: false, idempotentHint: false };

/** A tool's arguments. An unknown one is refused, since a misspelt group must not pass for no group. */
function argumentsOf(shape: z.ZodRawShape): z.ZodObject {
  // zod's own message would repeat every unknown key, however long.
  const unknown = `unknown argument. This tool takes: ${Object.keys(shape).join(', ') || 'none'}`;
  return z.strictObject(shape, { error: ({ code }) => (code === 'unrecognized_keys' ? unknown : undefined) });
}

/** The server, apart from its transport. Nothing is read until a tool is called, so it answers `initialize` at once. */
export function createServer(host: Host, era: ProtocolEra): McpServer {
  const server = new McpServer({ name: 'sumikeshi', version: manifest.version }, { instructions: INSTRUCTIONS });
  const onWarning = (warning: Warning): void => {
    hearWarning(warning);
    host.onWarning(warning);
  };
  const askForRoots = rootsAsker(server.server, era);
  const currentProject = projectKeeper({ ...host, onWarning });
  for (const tool of TOOLS) {
    const config = {
      title: tool.title,
      description: tool.description,
      inputSchema: argumentsOf(tool.input),
      outputSchema: z.object({ ...tool.output, warnings: z.array(z.string()) }),
      annotations: { ...(tool.isLogged ? LOGGED : { readOnlyHint: true }), openWorldHint: false },
    };
    server.registerTool(tool.name, config, async (input, context) => {
      const roots = host.namedFolder === undefined ? await askForRoots(context) : undefined;
      return isInputRequiredResult(roots)
        ? roots
        : reply(() => tool.run(currentProject(roots), input, watchOf(context)));
    });
  }
  return server;
}
