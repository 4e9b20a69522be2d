import { SumikeshiError } from '@sumikeshi/text';
import Mustache from 'mustache';

/** Mustache's token: its type, its name or text, where it starts and ends, and what a section holds. */
type Token = readonly [type: string, value: string, start: number, end: number, children?: readonly Token[]];

interface Fault {
  readonly at: number;
  readonly cause: string;
}

/** Always given, since any code in the process can change Mustache's own. */
export const DELIMITERS: [string, string] = ['{{', '}}'];
const MOST_NESTED_SECTIONS = 100;
const UNCLOSED_TAG = 'a tag is not closed';

/** Mustache reports offsets, and for an unclosed tag only the end of the file. */
function faultFromParser(message: string, source: string): Fault {
  const section = /^(Unopened|Unclosed) section "([^]*)" at (\d+)$/.exec(message);
  if (section !== null) {
    // A mistyped tag swallows the template's text up to the next tag, and that text is not for a log.
    const name = /^[\w.-]+$/.test(section[2]!) ? `the section "${section[2]}"` : 'a section';
    const cause = section[1] === 'Unopened' ? 'is closed here but was never opened' : 'should have been closed by here';
    return { at: Math.min(Number(section[3]), source.trimEnd().length), cause: `${name} ${cause}` };
  }
  if (message.startsWith('Invalid tags')) {
    return { at: source.indexOf('{{='), cause: 'a delimiter change needs two delimiters, as in {{=<% %>=}}' };
  }
  const opening = source.lastIndexOf('{{');
  return { at: opening === -1 || source.includes('{{=') ? source.trimEnd().length : opening, cause: UNCLOSED_TAG };
}

function faultInTokens(tokens: readonly Token[], allowPartials: boolean, depth: number): Fault | undefined {
  for (const [type, name, at, , children] of tokens) {
    if (type === '&') return { at, cause: 'unescaped values ({{{x}}} and {{&x}}) are refused; write {{x}}' };
    if (type === '>' && !allowPartials) return { at, cause: 'partials ({{>x}}) are not supported' };
    if (!['name', '#', '^'].includes(type)) continue;
    if (/[{}\n]/.test(name)) return { at, cause: UNCLOSED_TAG };
    if (children === undefined) continue;
    if (depth === MOST_NESTED_SECTIONS) return { at, cause: `sections are nested more than ${depth} deep` };
    const fault = faultInTokens(children, allowPartials, depth + 1);
    if (fault !== undefined) return fault;
  }
  return undefined;
}

/** Refuses a template that is faulty or would let a value out unescaped. Errors give `label` and a line. */
export function checkTemplate(source: string, label: string, allowPartials = false): void {
  function refusal({ at, cause }: Fault): SumikeshiError {
    const line = source.slice(0, Math.max(at, 0)).split(/\r\n?|\n/).length;
    return SumikeshiError.of('invalid-template', `${label}:${line}: ${cause}`);
  }

  if (source.trim() === '') throw refusal({ at: 0, cause: 'the template is empty' });
  if (source.includes('\0')) throw refusal({ at: source.indexOf('\0'), cause: 'a NUL character is not HTML' });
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
