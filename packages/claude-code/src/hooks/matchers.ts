export const WRITING_TOOLS: readonly string[] = ['Write', 'Edit', 'MultiEdit', 'NotebookEdit'];
/** Each takes a `command`. */
export const SHELL_TOOLS: readonly string[] = ['Bash', 'PowerShell', 'Monitor'];
export const READING_TOOLS: readonly string[] = ['Read', 'Grep', ...SHELL_TOOLS];
/** Their replies are screened. A background command's output comes through Read, and Monitor's comes as a prompt. */
export const PRINTING_TOOLS: readonly string[] = READING_TOOLS.filter((tool) => tool !== 'Monitor');
const HARNESS_TOOLS = 'mcp__.*__harness_.*';
/** The `harness_` tools that read a store shared by all projects. Unrelated servers use that prefix too. */
export const SHARED_STORES = '(mem|work|cb)_';

const anyOf = (...tools: readonly string[]): string => `^(${tools.join('|')})$`;

/** Claude Code reads each of these as a regular expression for a tool's name. */
export const MATCHERS = {
  /** Deny rules already cover Read and Grep, but they miss a glob or a subcommand in a shell. */
  beforeCall: anyOf(...WRITING_TOOLS, ...SHELL_TOOLS, HARNESS_TOOLS),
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
export function toolsMissed(wanted: string | undefined, given: readonly (string | undefined)[]): string[] {
  // Claude Code ignores the matcher of an event that is not about one tool.
  if (wanted === undefined) return [];
  const isMissed = (tool: string): boolean => matches(wanted, tool) && !given.some((each) => matches(each, tool));
  const ofHarness = ['mem_timeline', 'work_query', 'cb_recall', 'status'].map(
    (name) => `mcp__harness__harness_${name}`,
  );
  const builtIn = [...WRITING_TOOLS, ...READING_TOOLS].filter(isMissed);
  return ofHarness.some(isMissed) ? [...builtIn, "all of harness-mem's tools"] : builtIn;
}
