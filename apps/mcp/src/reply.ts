import { AsyncLocalStorage } from 'node:async_hooks';
import type { CallToolResult } from '@modelcontextprotocol/server';
import { asMessage } from '@sumikeshi/messages';
import { SumikeshiError, type Warning } from '@sumikeshi/pipeline';
import { describeFailure } from './failures.js';
import { fits } from './reply-size.js';

export interface Result {
  readonly warnings: readonly string[];
}

const MOST_WARNINGS = 10;

/** The warning codes of the call under way. Calls overlap, and share one project so that its caches stay warm. */
const heardInCall = new AsyncLocalStorage<Set<string>>();

/** A call that fails returns no warnings, yet they are what says why no member answered. */
export function hearWarning({ code }: Warning): void {
  heardInCall.getStore()?.add(code);
}

export function boundedWarnings(warnings: readonly string[]): readonly string[] {
  if (warnings.length <= MOST_WARNINGS) return warnings;
  // Those about redaction come last, and matter most.
  return [`${warnings.length - MOST_WARNINGS} more warnings are left out.`, ...warnings.slice(-MOST_WARNINGS)];
}

/** Claude Code shows the model only the structured content of a success, and only the text of a failure. */
export async function reply(work: () => Promise<Result>): Promise<CallToolResult> {
  const heard = new Set<string>();
  try {
    const structuredContent = await heardInCall.run(heard, work);
    if (!fits(structuredContent)) throw SumikeshiError.of('reply-too-large', asMessage('the reply is too large'));
    return { structuredContent, content: [{ type: 'text', text: JSON.stringify(structuredContent) }] };
  } catch (error) {
    return { isError: true, content: [{ type: 'text', text: describeFailure(error, heard) }] };
  }
}
