import { isInputRequiredResult, McpServer, type ProtocolEra } from '@modelcontextprotocol/server';
import type { Warning } from '@sumikeshi/pipeline';
import * as z from 'zod';
import manifest from '../package.json' with { type: 'json' };
import type { Host } from './host.js';
import { INSTRUCTIONS } from './instructions.js';
import { watchOf, type OnProgress } from './progress.js';
import { rootsAsker } from './project/client-roots.js';
import { projectKeeper } from './project/current-project.js';
import { IndexAhead } from './project/index-ahead.js';
import { hearWarning, reply, type Result } from './reply.js';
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

/** The server, apart from its transport. It answers `initialize` at once, and only then starts to index its project. */
export function createServer(host: Host, era: ProtocolEra): McpServer {
  const server = new McpServer({ name: 'sumikeshi', version: manifest.version }, { instructions: INSTRUCTIONS });
  const onWarning = (warning: Warning): void => {
    hearWarning(warning);
    host.onWarning(warning);
  };
  const askForRoots = rootsAsker(server.server, era);
  // Calls share their indexing, so each one that may be waiting hears of all of it.
  const waiting = new Set<OnProgress>();
  const onIndexProgress: OnProgress = (done, total) => waiting.forEach((tell) => tell(done, total));
  const currentProject = projectKeeper({ ...host, onWarning, onIndexProgress });

  const ahead = new IndexAhead();
  server.server.onclose = () => ahead.stop();
  // The newest protocol has no `initialize`, and gives its roots only in a call.
  if (host.namedFolder !== undefined) ahead.start(() => currentProject(undefined));
  else server.server.oninitialized = () => ahead.start(async () => currentProject(await askForRoots.byRequest()));

  for (const tool of TOOLS) {
    const config = {
      title: tool.title,
      description: tool.description,
      inputSchema: argumentsOf(tool.input),
      outputSchema: z.object({ ...tool.output, warnings: z.array(z.string()) }),
      annotations: { ...(tool.isLogged ? LOGGED : { readOnlyHint: true }), openWorldHint: false },
    };
    server.registerTool(tool.name, config, async (input, context) => {
      const roots = host.namedFolder === undefined ? await askForRoots.inCall(context) : undefined;
      if (isInputRequiredResult(roots)) return roots;
      const { onIndexProgress: tell, ...watch } = watchOf(context);
      if (tool.isLogged) waiting.add(tell);
      const run = (): Promise<Result> => {
        const project = currentProject(roots);
        ahead.start(() => project);
        return tool.run(project, input, watch);
      };
      return reply(run).finally(() => waiting.delete(tell));
    });
  }
  return server;
}
