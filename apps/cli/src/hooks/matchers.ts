export const WRITING_TOOLS: readonly string[] = ['Write', 'Edit', 'MultiEdit', 'NotebookEdit'];
/** These can print lines of files that they were not pointed at. */
export const PRINTING_TOOLS: readonly string[] = ['Grep', 'Bash'];
export const READING_TOOLS: readonly string[] = ['Read', ...PRINTING_TOOLS];
const HARNESS_TOOLS = 'mcp__.*__harness_.*';
/** The families of tools that reach a store which all projects share. Other servers have `harness_` tools too. */
export const SHARED_STORES = '(mem|work|cb)_';

const anyOf = (...tools: readonly string[]): string => `^(${tools.join('|')})$`;

/** Claude Code reads each of these as a regular expression for a tool's name. */
export const MATCHERS = {
  /** Deny rules bind Read and Grep, but not a glob or a subcommand in Bash. */
  beforeCall: anyOf(...WRITING_TOOLS, 'Bash', HARNESS_TOOLS),
  /** A plugin cannot bring deny rules, so its hook looks at reads too. */
  beforeCallInPlugin: anyOf(...WRITING_TOOLS, ...READING_TOOLS, HARNESS_TOOLS),
  afterCall: anyOf(...PRINTING_TOOLS, `mcp__.*__harness_${SHARED_STORES}.*`),
} as const;
