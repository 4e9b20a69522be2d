import { FILE_FAULTS, SYSTEM, TEMPLATE_FAULTS, type Message } from '@sumikeshi/messages';
import { SumikeshiError } from '@sumikeshi/text';
import Mustache from 'mustache';

/** Mustache's token: its type, its name or text, where it starts and ends, and what a section holds. */
type Token = readonly [type: string, value: string, start: number, end: number, children?: readonly Token[]];

interface Fault {
  readonly at: number;
  readonly cause: Message;
}

/** Always given, since any code in the process can change Mustache's own. */
export const DELIMITERS: [string, string] = ['{{', '}}'];
const MOST_NESTED_SECTIONS = 100;

/** Mustache reports offsets, and for an unclosed tag only the end of the file. */
function faultFromParser(message: string, source: string): Fault {
  const section = /^(Unopened|Unclosed) section "([^]*)" at (\d+)$/.exec(message);
  if (section !== null) {
    // A mistyped tag swallows the template's text up to the next tag, and that text is not for a log.
    const name = /^[\w.-]+$/.test(section[2]!) ? TEMPLATE_FAULTS.section(section[2]!) : TEMPLATE_FAULTS.someSection;
    const fault = section[1] === 'Unopened' ? TEMPLATE_FAULTS.unopened : TEMPLATE_FAULTS.unclosed;
    return { at: Math.min(Number(section[3]), source.trimEnd().length), cause: fault(name) };
  }
  if (message.startsWith('Invalid tags')) {
    return { at: source.indexOf('{{='), cause: TEMPLATE_FAULTS.badDelimiters };
  }
  const opening = source.lastIndexOf('{{');
  return {
    at: opening === -1 || source.includes('{{=') ? source.trimEnd().length : opening,
    cause: TEMPLATE_FAULTS.unclosedTag,
  };
}

function faultInTokens(tokens: readonly Token[], allowPartials: boolean, depth: number): Fault | undefined {
  for (const [type, name, at, , children] of tokens) {
    if (type === '&') return { at, cause: TEMPLATE_FAULTS.unescaped };
    if (type === '>' && !allowPartials) return { at, cause: TEMPLATE_FAULTS.partial };
    if (!['name', '#', '^'].includes(type)) continue;
    if (/[{}\n]/.test(name)) return { at, cause: TEMPLATE_FAULTS.unclosedTag };
    if (children === undefined) continue;
    if (depth === MOST_NESTED_SECTIONS) return { at, cause: TEMPLATE_FAULTS.tooDeep(depth) };
    const fault = faultInTokens(children, allowPartials, depth + 1);
    if (fault !== undefined) return fault;
  }
  return undefined;
}

/** Refuses a template that is faulty or would let a value out unescaped. Errors give `label` and a line. */
export function checkTemplate(source: string, label: string, allowPartials = false): void {
  function refusal({ at, cause }: Fault): SumikeshiError {
    const line = source.slice(0, Math.max(at, 0)).split(/\r\n?|\n/).length;
    return SumikeshiError.of('invalid-template', SYSTEM.about(FILE_FAULTS.withLine(label, line), cause));
  }

  if (source.trim() === '') throw refusal({ at: 0, cause: TEMPLATE_FAULTS.empty });
  if (source.includes('\0')) throw refusal({ at: source.indexOf('\0'), cause: TEMPLATE_FAULTS.nul });
  let tokens: readonly Token[];
  try {
    // A writer of our own, because the shared one caches every template for ever.
    tokens = new Mustache.Writer().parse(source, DELIMITERS) as Token[];
  } catch (error) {
    throw refusal(faultFromParser((error as Error).message, source));
  }
  const fault = faultInTokens(tokens, allowPartials, 0);
  if (fault !== undefined) throw refusal(fault);
}
