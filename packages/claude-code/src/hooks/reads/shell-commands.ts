/** One program's part of a command line, without its quotes. */
interface ShellCommand {
  readonly words: string[];
  /** The files after `<` and `>`. */
  readonly redirected: string[];
}

/** A here-document's body, such as a commit message, holds no commands. The rest of its first line can. */
const HERE_DOCUMENT = /(?<!<)<<-?[ \t]*\\?(['"]?)(\w+)\1(.*)\n(?:.*\n)*?[ \t]*\2(?=\n|$)/g;
const TOKEN =
  /#.*|(?<redirect>\d*[<>]+&?|&>+)|(?<end>[;&|()`\n])|(?<word>(?:'[^']*'|"(?:\\[^]|[^"\\])*"|\\[^]|[^\s;&|()`<>'"\\])+)/g;
const QUOTED = /'([^']*)'|"((?:\\[^]|[^"\\])*)"|\\([^])/g;
const SUBSTITUTION = /\$\(([^()]*)\)/g;

/** Splits a command line into its programs and their arguments. Variables and globs stay as they were typed. */
export function shellCommands(line: string): ShellCommand[] {
  const commands: ShellCommand[] = [{ words: [], redirected: [] }];
  const substituted: ShellCommand[] = [];
  const unquote = (_: string, single?: string, double?: string, escaped?: string): string => {
    for (const [, inner] of double?.matchAll(SUBSTITUTION) ?? []) substituted.push(...shellCommands(inner!));
    return single ?? double ?? escaped!;
  };
  let isRedirected = false;
  for (const { groups } of line.replace(HERE_DOCUMENT, '$3').replaceAll('\\\n', '').matchAll(TOKEN)) {
    const { redirect, end, word } = groups!;
    if (end !== undefined) commands.push({ words: [], redirected: [] });
    if (word !== undefined) commands.at(-1)![isRedirected ? 'redirected' : 'words'].push(word.replace(QUOTED, unquote));
    isRedirected = redirect !== undefined;
  }
  return [...commands, ...substituted];
}
