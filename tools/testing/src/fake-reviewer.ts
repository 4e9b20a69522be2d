import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

export interface SentPassage {
  readonly id: string;
  readonly text: string;
  readonly guesses: readonly string[];
}

export interface ReviewRequest {
  /** All of the body, as it was sent. */
  readonly body: string;
  readonly headers: IncomingHttpHeaders;
  readonly passages: readonly SentPassage[];
}

/** What the server does with one request: a model's reply, or something that goes wrong. */
export interface Scripted {
  readonly reply?: object;
  /** The message's content, instead of the reply as JSON. */
  readonly content?: string;
  readonly finish_reason?: string;
  readonly prompt_tokens?: number;
  /** An error, whose message quotes the notes. */
  readonly status?: number;
  readonly headers?: Readonly<Record<string, string>>;
}

export type Script = (passages: readonly SentPassage[], turn: number) => Scripted | Promise<Scripted>;

export interface FakeReviewer {
  readonly url: string;
  readonly requests: ReviewRequest[];
  /** A home folder's policy file that chooses this server. */
  policy(more?: string): string;
  script: Script;
}

/** An OpenAI-compatible server with a scripted model, on a free loopback port until the calling test ends. */
export async function fakeReviewer(script: Script): Promise<FakeReviewer> {
  const server = createServer(async (request, response) => {
    const body = await text(request);
    const { messages } = JSON.parse(body) as { messages: { content: string }[] };
    const { passages } = JSON.parse(messages.at(-1)!.content) as Pick<ReviewRequest, 'passages'>;
    const turn = fake.requests.push({ body, headers: request.headers, passages }) - 1;
    const {
      status = 200,
      headers,
      reply,
      content = JSON.stringify(reply),
      ...rest
    } = await fake.script(passages, turn);
    const choices = [{ finish_reason: rest.finish_reason ?? 'stop', message: { role: 'assistant', content } }];
    const completion = { choices, usage: { prompt_tokens: rest.prompt_tokens ?? 0 } };
    response.writeHead(status, { 'content-type': 'application/json', ...headers });
    response.end(JSON.stringify(status === 200 ? completion : { error: { message: passages[0]?.text } }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  const policy = (more = ''): string =>
    `schema_version: sumikeshi.v1\nreview: { with: "${url}", model: scripted, ${more} }\n`;
  const fake: FakeReviewer = { url, requests: [], policy, script };
  return fake;
}
