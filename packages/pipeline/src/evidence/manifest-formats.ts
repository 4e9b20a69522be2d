// What each ecosystem's manifest says about whose the project is, and what it uses. Packages from a path or from git
// are the project's own or its client's, and so are no dependencies here.
import { parse as parseToml } from 'smol-toml';

export interface Manifest {
  /** What the package calls itself. */
  readonly names?: readonly string[];
  readonly scopes?: readonly string[];
  readonly remotes?: readonly string[];
  readonly dependencies: readonly string[];
}

type Table = Readonly<Record<string, unknown>>;

/** An address, a path, or a branch as Composer asks for one. */
const NOT_A_RELEASE = /[:/]|^dev-|@dev$/;
const OTHER_SOURCES = ['path', 'file', 'git', 'url', 'registry', 'source', 'index'];

/** Python's tools take `In_House` and `in-house` for one package. */
export function packageKey(name: string): string {
  return name.toLowerCase().replace(/[_.]/g, '-');
}

function namesOf(...tables: Table[]): string[] {
  return tables.map(({ name }) => name).filter((name) => typeof name === 'string');
}

function tableAt(value: unknown, ...keys: string[]): Table {
  const found = keys.reduce<unknown>((table, key) => (table as Table | null | undefined)?.[key], value);
  return typeof found === 'object' && found !== null ? (found as Table) : {};
}

function captures(text: unknown, pattern: RegExp): string[] {
  return typeof text === 'string' ? Array.from(text.matchAll(pattern), (match) => match[1]!) : [];
}

/** The keys of tables of dependencies whose values point to a public registry. */
function fromRegistry(...tables: Table[]): string[] {
  const isPublic = (source: unknown): boolean =>
    typeof source === 'string' ? !NOT_A_RELEASE.test(source) : OTHER_SOURCES.every((key) => !(key in tableAt(source)));
  return tables.flatMap((table) => Object.keys(table).filter((name) => [table[name]].flat().every(isPublic)));
}

function requirements(lines: readonly unknown[]): string[] {
  return lines.flatMap((line) => captures(line, /^\s*([A-Za-z][\w.-]*)(?=\s*(?:$|[[(<>=!~;#]))(?![^#]*@)/g));
}

function npm(text: string): Manifest {
  const json: unknown = JSON.parse(text);
  const kinds = ['dependencies', 'devDependencies', 'peerDependencies', 'optionalDependencies'];
  return {
    names: namesOf(tableAt(json)),
    scopes: captures(tableAt(json).name, /^@([^/]+)\//g),
    dependencies: fromRegistry(...kinds.map((kind) => tableAt(json, kind))),
  };
}

function composer(text: string): Manifest {
  const json: unknown = JSON.parse(text);
  return {
    scopes: captures(tableAt(json).name, /^([^/]+)\//g),
    dependencies: fromRegistry(tableAt(json, 'require'), tableAt(json, 'require-dev')),
  };
}

function python(text: string): Manifest {
  const toml = parseToml(text);
  const groups = [tableAt(toml, 'project', 'optional-dependencies'), tableAt(toml, 'dependency-groups')];
  const lists = [tableAt(toml, 'project', 'dependencies'), ...groups.flatMap(Object.values)];
  const poetry = tableAt(toml, 'tool', 'poetry');
  const tables = [
    tableAt(poetry, 'dependencies'),
    tableAt(poetry, 'dev-dependencies'),
    ...Object.values(tableAt(poetry, 'group')).map((each) => tableAt(each, 'dependencies')),
  ];
  const ownSources = Object.keys(tableAt(toml, 'tool', 'uv', 'sources')).map(packageKey);
  const required = requirements(lists.flatMap((list) => Object.values(tableAt(list))));
  return {
    names: namesOf(tableAt(toml, 'project'), poetry),
    dependencies: [
      ...required.filter((name) => !ownSources.includes(packageKey(name))),
      ...fromRegistry(...tables, tableAt(toml, 'packages'), tableAt(toml, 'dev-packages')),
    ],
  };
}

function cargo(text: string): Manifest {
  const toml = parseToml(text);
  const tables = ['dependencies', 'dev-dependencies', 'build-dependencies'].map((kind) => tableAt(toml, kind));
  // One that the workspace gives is judged by the workspace's own entry.
  const own = fromRegistry(...tables).filter((name) => tables.every((table) => !('workspace' in tableAt(table, name))));
  return {
    names: namesOf(tableAt(toml, 'package')),
    dependencies: [...own, ...fromRegistry(tableAt(toml, 'workspace', 'dependencies'))],
  };
}

function gems(text: string): Manifest {
  const lines = text
    .replace(/^(?:path|git|github|source)\b.*\bdo\b.*(?:\n(?!end\b).*)*/gm, '')
    .replace(/,[ \t]*\n/g, ', ');
  const pattern = /(?:^[ \t]*gem|_dependency)[ (]+["']([\w.-]+)["'](?!.*\b(?:git|github|path|source)(?::| *=>))/gm;
  return { dependencies: captures(lines, pattern) };
}

function go(text: string): Manifest {
  const [module] = captures(text, /^[ \t]*module[\s(]+"?([^\s"]+)/gm);
  if (module === undefined) throw new SyntaxError('go.mod names no module');
  const [host = '', owner = ''] = module.split('/');
  const replaced = captures(text, /^(?:replace)?[ \t]+(\S+?)(?:\/v\d+)?[ \t].*=>/gm);
  const dependencies = captures(text, /^(?:require)?[ \t]+([\w.-]+\.\w+\/\S+?)(?:\/v\d+)?[ \t]+v\d/gm).filter(
    (name) => !replaced.includes(name),
  );
  if (/^(?:github\.com|gitlab\.com|bitbucket\.org)$/.test(host)) return { scopes: [owner], dependencies };
  // Elsewhere the owner may be the domain, a tenant or a step of the path, just as in a remote's address.
  return {
    remotes: host.includes('.') ? [`https://${module}`] : [],
    dependencies: dependencies.filter((name) => !name.startsWith(`${host}/`)),
  };
}

/** `norai` of `jp.co.norai.shop`. */
function ownerOfGroup(group: string): string[] {
  return captures(group, /^(?:[a-z]{2}\.(?:com?|ne|org?|ac|go|lg)|(?:io|com)\.github|[a-z]{2,7})\.([\w-]+)/g);
}

function maven(text: string): Manifest {
  if (!/<\/project\s*>/.test(text)) throw new SyntaxError('pom.xml is unfinished');
  const xml = text.replace(/<!--[^]*?-->|<exclusions>[^]*?<\/exclusions>/g, '');
  const own = xml.replace(/<(parent|dependencies|dependencyManagement|build|reporting|profiles)>[^]*?<\/\1>/g, '');
  const groupIn = (part: string): string[] => captures(part, /<groupId>\s*([\w.-]+)/g).slice(0, 1);
  return {
    scopes: groupIn(own).flatMap(ownerOfGroup),
    dependencies: captures(xml, /<dependency>([^]*?)<\/dependency>/g).flatMap((entry) => {
      const [[group], [artifact]] = [groupIn(entry), captures(entry, /<artifactId>\s*([\w.-]+)/g)];
      return group && artifact && !entry.includes('<systemPath>') ? `${group}:${artifact}` : [];
    }),
  };
}

function gradle(text: string): Manifest {
  return {
    scopes: captures(text, /^[ \t]*(?:group|applicationId|namespace)\s*=?\s*["']([\w.-]+)/gm).flatMap(ownerOfGroup),
    dependencies: captures(text, /["']([\w.-]+\.[\w-]+:[\w.-]+)[:"']/g),
  };
}

const FORMATS: readonly (readonly [RegExp, (text: string) => Manifest])[] = [
  [/^package\.json$/, npm],
  [/^composer\.json$/, composer],
  [/^(?:pyproject\.toml|Pipfile)$/, python],
  [/^requirements.*\.txt$/, (text) => ({ dependencies: requirements(text.split('\n')) })],
  [/^Gemfile$|\.gemspec$/, gems],
  [/^go\.mod$/, go],
  [/^Cargo\.toml$/, cargo],
  [/^pom\.xml$/, maven],
  [/^build\.gradle(?:\.kts)?$/, gradle],
];

/** The reader for a file of this name, if it is a manifest. It wants LF line ends, and throws on malformed text. */
export function manifestReaderFor(fileName: string): ((text: string) => Manifest) | undefined {
  return FORMATS.find(([name]) => name.test(fileName))?.[1];
}
