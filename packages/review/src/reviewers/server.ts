import { REVIEW_FAULTS } from '@sumikeshi/messages';
import type { Project } from '@sumikeshi/project';
import { SumikeshiError } from '@sumikeshi/text';
import { APIConnectionError, APIConnectionTimeoutError, APIError, OpenAI } from 'openai';
import * as z from 'zod';
import { INSTRUCTIONS } from '../request/instructions.js';
import { replyJsonSchema } from '../request/reply.js';
import { failure, failureFor, RETRIES, type Reviewer } from './reviewer.js';

/** No context is shorter than this, so a smaller count is a server's placeholder. */
const FEWEST_TOKENS_COUNTED = 1000;
/** No tokenizer packs more letters than this into a token. */
const LETTERS_PER_TOKEN = { ascii: 8, other: 2.5 };

const LONGEST_WAIT_SECONDS = 20;

const choiceSchema = z.object({
  finish_reason: z.string().nullish(),
  message: z.object({ content: z.string().nullish() }),
});
const completionSchema = z.object({
  choices: z.array(choiceSchema).min(1),
  usage: z.object({ prompt_tokens: z.number().nullish() }).nullish(),
});

/** Ollama drops what does not fit its context without a word, and the model then answers for text that it never saw. */
function wasTruncated(passages: string, counted: number): boolean {
  const ascii = passages.replace(/[^A-Za-z\d]/g, '').length;
  const other = passages.replace(/[\P{L}A-Za-z]/gu, '').length;
  return (
    counted >= FEWEST_TOKENS_COUNTED && counted < ascii / LETTERS_PER_TOKEN.ascii + other / LETTERS_PER_TOKEN.other
  );
}

function failureOf(error: unknown, signal: AbortSignal): SumikeshiError {
  if (signal.aborted || error instanceof APIConnectionTimeoutError) return failure('reviewer-timeout');
  if (error instanceof APIConnectionError) return failure('reviewer-missing', String(error.cause ?? error));
  if (!(error instanceof APIError)) return failure('reviewer-failed', String(error));
  const isTooLong = error.status === 413 || error.code === 'context_length_exceeded';
  return isTooLong ? failure('reply-cut', error.message) : failureFor(error.status as number, error.message);
}

/**
 * The client's own headers are dropped, since it fills them from the user's `OPENAI_` variables, which are for another
 * server. No redirect is followed, since a yes covers one address.
 */
function transportWith(key: string | undefined): typeof fetch {
  const headers = { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) };
  return async (url, init) => {
    const response = await fetch(url, { ...init, headers, redirect: 'manual' });
    const wait = response.headers.get('retry-after') ?? '0';
    if (response.ok || Number(wait) <= LONGEST_WAIT_SECONDS) return response;
    // The client would sleep for as long as it is told to, and no signal wakes it.
    return new Response(response.body, { status: response.status, headers: { 'x-should-retry': 'false' } });
  };
}

/** Any server with OpenAI's chat completions. The client waits as a 429's `Retry-After` asks, and tries again. */
export function serverReviewer({ env }: Project, baseURL: string, model: string): Reviewer {
  const transport = transportWith(env['SUMIKESHI_REVIEW_KEY']);
  const client = new OpenAI({ baseURL, apiKey: 'unused', logLevel: 'off', maxRetries: RETRIES, fetch: transport });
  const format = { type: 'json_schema', json_schema: { name: 'review', schema: replyJsonSchema() } } as const;
  return {
    batchSize: 3000,
    mostAtOnce: 3,
    async ask(passages, signal) {
      const messages = [
        { role: 'system', content: INSTRUCTIONS } as const,
        { role: 'user', content: passages } as const,
      ];
      const body = await client.chat.completions
        .create({ model, messages, response_format: format }, { signal })
        .catch((error: unknown) => Promise.reject(failureOf(error, signal)));
      const { data } = completionSchema.safeParse(body);
      if (data === undefined)
        throw SumikeshiError.of('reviewer-failed', REVIEW_FAULTS.failed, REVIEW_FAULTS.notCompletion);
      const { finish_reason: ending, message } = data.choices[0]!;
      if (ending === 'length' || wasTruncated(passages, data.usage?.prompt_tokens ?? 0)) throw failure('reply-cut');
      if (ending === 'content_filter') throw SumikeshiError.of('invalid-reply', REVIEW_FAULTS.filtered);
      return message.content ?? '';
    },
  };
}
