import { parseJson } from '@sumikeshi/config-file';
import { joined, REVIEW_FAULTS, type Wording } from '@sumikeshi/messages';
import { SumikeshiError, wordsOf } from '@sumikeshi/text';
import * as z from 'zod';
import { KINDS, LONGEST_WORD } from '../stored/review-file.js';

const MOST_FAULTS = 5;

const text = z.string().max(LONGEST_WORD);
const hidden = { text, kind: z.enum(KINDS) };

/** An unknown key is refused, since a misspelt `withhold` would publish what it lists. */
const replySchema = z.strictObject({
  hide: z.array(z.strictObject({ ...hidden, in: z.array(text).nullish() })),
  keep: z.array(text),
  withhold: z.array(z.string()).nullish(),
  passages: z.array(z.string()).nullish(),
});

export type Reply = z.output<typeof replySchema>;

/** What a model is held to. Limits on length and unions with null are left out, since some servers refuse them. */
export function replyJsonSchema(): Record<string, unknown> {
  const texts = z.array(z.string());
  const entry = z.strictObject({ ...hidden, text: z.string(), in: texts.optional() });
  return z.toJSONSchema(z.strictObject({ hide: z.array(entry), keep: texts, withhold: texts }), { target: 'draft-7' });
}

/** Models put their thoughts, a sentence or a code fence around JSON. Its line ends stay, so that a fault's line is right. */
function jsonIn(answer: string): string {
  const start = answer.indexOf('{', answer.lastIndexOf('</think>'));
  if (start < 0) return answer;
  const [unfenced] = answer.slice(start).split(/^[ \t]*```/m, 1) as [string];
  return answer.slice(0, start).replace(/[^\n]/g, ' ') + unfenced.slice(0, unfenced.lastIndexOf('}') + 1 || undefined);
}

/** Checks a reply. The error says where each fault is, and quotes nothing. */
export function parseReply(answer: string, label: Wording): Reply {
  let value: unknown;
  try {
    value = parseJson(jsonIn(answer), { label });
  } catch (error) {
    throw SumikeshiError.of('invalid-reply', wordsOf(error as SumikeshiError).message);
  }
  const result = replySchema.safeParse(value);
  if (result.success) return result.data;
  const faults = result.error.issues.slice(0, MOST_FAULTS).map(({ code, path }) => {
    const fault = code === 'unrecognized_keys' ? REVIEW_FAULTS.unknownKey : REVIEW_FAULTS.badValue;
    return fault(z.core.toDotPath(path) || REVIEW_FAULTS.whole);
  });
  const message = REVIEW_FAULTS.badReply(label, joined(faults, REVIEW_FAULTS.betweenFaults), KINDS.join(', '));
  throw SumikeshiError.of('invalid-reply', message);
}
