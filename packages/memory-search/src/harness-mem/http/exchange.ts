import { once } from 'node:events';
import { request as httpRequest, type IncomingMessage } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { SumikeshiError } from '@sumikeshi/text';
import { MIB } from '../../files/finding/skipped.js';
import { MOST_REPLY_MIB, serverFailure } from '../failures.js';
import type { Endpoint } from './endpoint.js';

export interface Call {
  readonly path: string;
  /** JSON to post. Without it, the call is a GET. */
  readonly body?: string;
  /** A server may lack this route. */
  readonly optional?: true;
}

export interface Reply {
  readonly status: number;
  readonly retryAfter: string | undefined;
  readonly body: Buffer;
}

const CONNECTION_LOST = new Set(['ECONNRESET', 'EPIPE']);

async function readBody(response: IncomingMessage): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of response as AsyncIterable<Buffer>) {
    bytes += chunk.length;
    if (bytes > MOST_REPLY_MIB * MIB) throw serverFailure('reply-too-large');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function describe(error: unknown, baseUrl: string): SumikeshiError {
  if (error instanceof SumikeshiError) return error;
  const code = (error as NodeJS.ErrnoException).code ?? 'unknown';
  if (CONNECTION_LOST.has(code)) return serverFailure('disconnected');
  return serverFailure(code.startsWith('HPE_') ? 'bad-reply' : 'unreachable', `${new URL(baseUrl).origin} (${code})`);
}

/** One request on a connection of its own. Unlike `fetch`, `node:http` follows no redirect and refuses no port. */
export async function exchange({ baseUrl, token }: Endpoint, { path, body }: Call, timeoutMs: number): Promise<Reply> {
  const signal = AbortSignal.timeout(Math.ceil(timeoutMs));
  const request = (baseUrl.startsWith('https:') ? httpsRequest : httpRequest)(baseUrl + path, {
    method: body === undefined ? 'GET' : 'POST',
    headers: {
      accept: 'application/json',
      ...(body !== undefined && { 'content-type': 'application/json' }),
      ...(token !== undefined && { authorization: `Bearer ${token}` }),
    },
    agent: false,
    signal,
  });
  // An error after the headers is also thrown where the body is read. Unheard here, it would end the process.
  request.on('error', () => undefined);
  try {
    const [response] = (await once(request.end(body), 'response', { signal })) as [IncomingMessage];
    return {
      status: response.statusCode!,
      retryAfter: response.headers['retry-after'],
      body: await readBody(response),
    };
  } catch (error) {
    throw signal.aborted ? serverFailure('timeout') : describe(error, baseUrl);
  } finally {
    request.destroy();
  }
}
