import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export interface ToolCall {
  readonly name: string;
  readonly input: object;
}

export interface ToolResult {
  readonly text: string;
  readonly failed: boolean;
}

/** What the model does next. A function sees the results so far, as a model that reads an id from one would. */
export type Step = ToolCall | ((results: readonly ToolResult[]) => ToolCall);

export interface MockApi {
  readonly url: string;
  /** The body of every request to any path, with JSON's escapes undone. */
  readonly requests: readonly string[];
  /** The bodies of the requests that ask for a structured reply, as a review does. They are not among `requests`. */
  readonly reviews: readonly string[];
  /** What the model was told of each step. */
  readonly results: readonly ToolResult[];
  close(): void;
}

interface Block {
  readonly tool_use_id?: string;
  readonly is_error?: boolean;
  readonly content?: string | readonly { readonly text?: string }[];
}

interface Body {
  readonly tools?: readonly { readonly name: string }[];
  readonly messages?: readonly { readonly content: string | readonly Block[] }[];
}

const STRUCTURED_REPLY = 'StructuredOutput';

function idOf(step: number): string {
  return `toolu_step_${step}`;
}

function resultIn({ messages = [] }: Body, step: number): ToolResult | undefined {
  const blocks = messages.flatMap(({ content }) => (typeof content === 'string' ? [] : content));
  const block = blocks.find(({ tool_use_id: id }) => id === idOf(step));
  if (block === undefined) return undefined;
  const { content = '', is_error: failed = false } = block;
  return { failed, text: typeof content === 'string' ? content : content.map((part) => part.text ?? '').join('\n') };
}

function answer(response: ServerResponse, step: number, call: ToolCall | undefined): void {
  const usage = { input_tokens: 1, output_tokens: 1 };
  const [block, delta] =
    call === undefined
      ? [
          { type: 'text', text: '' },
          { type: 'text_delta', text: 'Done.' },
        ]
      : [
          { type: 'tool_use', id: idOf(step), name: call.name, input: {} },
          { type: 'input_json_delta', partial_json: JSON.stringify(call.input) },
        ];
  const events = {
    message_start: {
      message: { id: `msg_${step}`, type: 'message', role: 'assistant', model: 'mock', content: [], usage },
    },
    content_block_start: { index: 0, content_block: block },
    content_block_delta: { index: 0, delta },
    content_block_stop: { index: 0 },
    message_delta: { delta: { stop_reason: call === undefined ? 'end_turn' : 'tool_use' }, usage },
    message_stop: {},
  };
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  for (const [type, data] of Object.entries(events)) {
    response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`);
  }
  response.end();
}

/** A Messages API on a free loopback port, whose model takes these steps in order and then stops. It gives a review `review`. */
export async function startMockApi(steps: readonly Step[], review: object = {}): Promise<MockApi> {
  const reviews: string[] = [];
  const requests: string[] = [];
  const results: ToolResult[] = [];
  const server = createServer(async (request, response) => {
    const body = JSON.parse((await text(request)) || '{}') as Body;
    if (body.tools?.some(({ name }) => name === STRUCTURED_REPLY)) {
      return answer(response, reviews.push(JSON.stringify(body)), { name: STRUCTURED_REPLY, input: review });
    }
    requests.push(JSON.stringify(body));
    if (!/^\/v1\/messages(?:\?|$)/.test(request.url ?? '')) return void response.writeHead(404).end();
    const result = resultIn(body, results.length);
    if (result !== undefined) results.push(result);
    // Claude Code also asks small questions of its own, and offers no tools with those.
    const step = body.tools?.length ? steps[results.length] : undefined;
    answer(response, results.length, typeof step === 'function' ? step(results) : step);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url, requests, reviews, results, close: () => void server.close().closeAllConnections() };
}
