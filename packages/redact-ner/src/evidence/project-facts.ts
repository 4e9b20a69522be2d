import { fold } from '@sumikeshi/text';
import { parse } from 'tldts';
import type { Fact } from '../forms/name-forms.js';
import { isPublisher, isWellKnownHost } from '../patterns/identifiers/links.js';
import { findPatternSpans } from '../patterns/patterns.js';
import type { WordLists } from '../vocabulary/word-lists.js';
import type { Archive, Note } from './filed/archive.js';

/** What is known of one project. Every part may be left out. */
export interface ProjectFacts {
  /** Its notes, whole or in sections. */
  readonly texts?: readonly Note[];
  /** Notes that are too many to study at once, filed by the detector's `filing`. They are read as they are needed. */
  readonly archive?: Archive | undefined;
  /** Who made its commits. */
  readonly authors?: readonly { readonly name: string; readonly email?: string }[];
  /** The addresses of its git remotes. */
  readonly remotes?: readonly string[];
  /** The scopes, vendors or groups under which its own packages are named. */
  readonly scopes?: readonly string[];
  /** The third-party packages that it uses. */
  readonly dependencies?: readonly string[];
}

const ROBOT = /\[bot\]|\bbot\b|^(?:no-?reply|actions?)@/i;

/** The word that tells whose a domain is: `norai` of `git.norai.co.jp`. */
function ownerOfHost(host: string): string[] {
  const name = parse(host, { allowPrivateDomains: true }).domainWithoutSuffix;
  return name === null || isWellKnownHost(host) ? [] : [name];
}

/** The tenant, the owner or the private host of a remote. */
function ownersOf(remote: string): string[] {
  const [, host, path = ''] = /^(?:[a-z+]+:\/\/(?:[^/]*@)?|[^/@]*@)?([\w.-]{2,})(?::\d+)?[:/](.*)/.exec(remote) ?? [];
  if (host === undefined) return [];
  const link = `https://${host}/${path}`;
  const [first] = findPatternSpans(link);
  const owner = path.replace(/^(?:v3|scm|git)\//, '').split('/')[0]!;
  if (first?.type === 'id') return [link.slice(first.start, first.end).split('.')[0]!];
  return first === undefined && host.includes('.')
    ? []
    : [...ownerOfHost(host), ...(path.includes('/') ? [owner] : [])];
}

/** The names that a project's history and manifests give away. One such as `admin` or `@app` is nobody's. */
export function namesInFacts({ authors = [], remotes = [], scopes = [] }: ProjectFacts, lists: WordLists): Fact[] {
  const named = (type: string, reason: string, names: readonly string[]): Fact[] =>
    names.map((name) => ({ name: fold(name).text.trim(), type, reason }));
  const people = authors.filter(({ name, email = '' }) => !ROBOT.test(name) && !/^(?:no-?reply|actions?)@/.test(email));
  const addresses = people.map(({ email = '' }) => email.replace(/^\d+\+/, '').split('@'));
  const all = [
    ...named('person', 'commit-author', [...people.map(({ name }) => name), ...addresses.map(([login = '']) => login)]),
    ...named('company', 'remote-owner', remotes.flatMap(ownersOf)),
    ...named('company', 'package-scope', scopes),
    ...named(
      'company',
      'author-domain',
      addresses.flatMap(([, host = '']) => ownerOfHost(host)),
    ),
  ];
  const isNobody = ({ name, type }: Fact): boolean =>
    name.length < 2 ||
    isPublisher(name) ||
    (type === 'person' && /^[A-Z][a-z]+ [A-Z]|[^ -~]/.test(name)
      ? false
      : /^[a-z]{1,2}$/.test(name) || lists.isPlainPhrase(name));
  return all.filter((each) => !isNobody(each));
}
