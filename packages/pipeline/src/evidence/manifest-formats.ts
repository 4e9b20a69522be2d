// What each ecosystem's manifest says about whose the project is, and what it uses. Packages from a path or from git
// are the project's own or its client's, and so are no dependencies here.
import { parse as parseToml } from 'smol-toml';

export interface Manifest {
  readonly scopes: readonly string[];
  readonly dependencies: readonly string[];
}

type Table = Readonly<Record<string, unknown>>;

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
    typeof source === 'string'
      ? !/[:/]/.test(source)
      : ['path', 'git', 'url', 'registry', 'source', 'index'].every((key) => !(key in tableAt(source)));
  return tables.flatMap((table) => Object.keys(table).filter((name) => isPublic(table[name])));
}

function requirements(lines: readonly unknown[]): string[] {
  return lines.flatMap((line) => captures(line, /^\s*([A-Za-z][\w.-]*)(?=\s*(?:$|[[<>=!~;#]))(?![^#]*@)/g));
}

function npm(text: string): Manifest {
  const json: unknown = JSON.parse(text);
  const kinds = ['dependencies', 'devDependencies', 'peerDependencies', 'optionalDependencies'];
  return {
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
  const tables = [poetry, ...Object.values(tableAt(poetry, 'group'))].map((each) => tableAt(each, 'dependencies'));
  const ownSources = tableAt(toml, 'tool', 'uv', 'sources');
  return {
    scopes: [],
    dependencies: [
      ...requirements(lists.flatMap((list) => Object.values(tableAt(list)))).filter((name) => !(name in ownSources)),
      ...fromRegistry(...tables, tableAt(toml, 'packages'), tableAt(toml, 'dev-packages')),
    ],
  };
}

function cargo(text: string): Manifest {
  const toml = parseToml(text);
  const tables = ['dependencies', 'dev-dependencies', 'build-dependencies'].map((kind) => tableAt(toml, kind));
  // One that the workspace gives is judged by the workspace's own entry.
  const own = fromRegistry(...tables).filter((name) => tables.every((table) => !('workspace' in tableAt(table, name))));
  return { scopes: [], dependencies: [...own, ...fromRegistry(tableAt(toml, 'workspace', 'dependencies'))] };
}

function gems(text: string): Manifest {
  const pattern = /(?:^\s*gem|_dependency)[ (]+["']([\w.-]+)["'](?!.*\b(?:git|github|path|source)(?::| =>))/gm;
  return { scopes: [], dependencies: captures(text, pattern) };
}

function go(text: string): Manifest {
  const [module = ''] = captures(text, /^module\s+"?([^\s"]+)/gm);
  const [host = '', owner] = module.split('/');
  const isOnCodeHost = /^(?:github\.com|gitlab\.com|bitbucket\.org)$/.test(host);
  return {
    scopes: isOnCodeHost ? [owner ?? ''] : ownerOfGroup(host.split('.').reverse().join('.')),
    dependencies: captures(text, /^(?:require)?\s+([\w.-]+\.\w+\/\S+?)(?:\/v\d+)? v\d/gm),
  };
}

/** `norai` of `jp.co.norai.shop`. */
function ownerOfGroup(group: string): string[] {
  return captures(group, /^(?:jp\.(?:co|ne|or|ac|go|lg)|(?:io|com)\.github|[a-z]{2,7})\.([\w-]+)/g);
}

function maven(text: string): Manifest {
  const own = text.replace(/<(parent|dependencies|dependencyManagement|build|profiles)>[^]*?<\/\1>/g, '');
  const pairs = text.matchAll(/<dependency>\s*<groupId>([^<]+)<\/groupId>\s*<artifactId>([^<]+)</g);
  return {
    scopes: captures(own, /<groupId>\s*([\w.-]+)/g)
      .slice(0, 1)
      .flatMap(ownerOfGroup),
    dependencies: Array.from(pairs, ([, group, artifact]) => `${group!.trim()}:${artifact!.trim()}`),
  };
}

function gradle(text: string): Manifest {
  return {
    scopes: captures(text, /^\s*(?:group|applicationId|namespace)\s*=?\s*["']([\w.-]+)/gm).flatMap(ownerOfGroup),
    dependencies: captures(text, /["']([\w.-]+\.[\w-]+:[\w.-]+)[:"']/g),
  };
}

const FORMATS: readonly (readonly [RegExp, (text: string) => Manifest])[] = [
  [/^package\.json$/, npm],
  [/^composer\.json$/, composer],
  [/^(?:pyproject\.toml|Pipfile)$/, python],
  [/^requirements.*\.txt$/, (text) => ({ scopes: [], dependencies: requirements(text.split(/\r?\n/)) })],
  [/^Gemfile$|\.gemspec$/, gems],
  [/^go\.mod$/, go],
  [/^Cargo\.toml$/, cargo],
  [/^pom\.xml$/, maven],
  [/^build\.gradle(?:\.kts)?$/, gradle],
];

/** The reader for a file of this name, if it is a manifest. It throws on text that is not of its format. */
export function manifestReaderFor(fileName: string): ((text: string) => Manifest) | undefined {
  return FORMATS.find(([name]) => name.test(fileName))?.[1];
}
