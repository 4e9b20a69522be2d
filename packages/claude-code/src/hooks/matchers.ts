export const WRITING_TOOLS: readonly string[] = ['Write', 'Edit', 'MultiEdit', 'NotebookEdit'];
/** Their output can hold lines of files that the call did not name, so it is checked afterwards. */
export const PRINTING_TOOLS: readonly string[] = ['Grep', 'Bash'];
export const READING_TOOLS: readonly string[] = ['Read', ...PRINTING_TOOLS];
const HARNESS_TOOLS = 'mcp__.*__harness_.*';
/** The `harness_` tools that read a store shared by all projects. Unrelated servers use that prefix too. */
export const SHARED_STORES = '(mem|work|cb)_';

const anyOf = (...tools: readonly string[]): string => `^(${tools.join('|')})$`;

/** Claude Code reads each of these as a regular expression for a tool's name. */
export const MATCHERS = {
  /** Deny rules already cover Read and Grep, but they miss a glob or a subcommand in Bash. */
  beforeCall: anyOf(...WRITING_TOOLS, 'Bash', HARNESS_TOOLS),
  /** A plugin cannot bring deny rules, so its hook looks at reads too. */
  beforeCallInPlugin: anyOf(...WRITING_TOOLS, ...READING_TOOLS, HARNESS_TOOLS),
  afterCall: anyOf(...PRINTING_TOOLS, `mcp__.*__harness_${SHARED_STORES}.*`),
} as const;

/** Claude Code reads a plain list of names as just those names, and anything else as a regular expression. */
function matches(matcher: string | undefined, tool: string): boolean {
  if (!matcher || matcher === '*') return true;
  if (/^[\w|, -]+$/.test(matcher)) return matcher.split(/\s*[|,]\s*/).includes(tool);
  try {
    return new RegExp(matcher).test(tool);
  } catch {
    return false;
  }
}

/** What a hook that needs the `wanted` matcher would not see with the `given` ones, worded for a message. */
export function toolsMissed(wanted: string, given: readonly (string | undefined)[]): string[] {
  const isMissed = (tool: string): boolean => matches(wanted, tool) && !given.some((each) => matches(each, tool));
  const ofHarness = ['mem_timeline', 'work_query', 'cb_recall', 'status'].map(
    (name) => `mcp__harness__harness_${name}`,
  );
  const builtIn = [...WRITING_TOOLS, ...READING_TOOLS].filter(isMissed);
  return ofHarness.some(isMissed) ? [...builtIn, "all of harness-mem's tools"] : builtIn;
}
