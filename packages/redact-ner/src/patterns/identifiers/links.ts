import { parse } from 'tldts';
import { isEverydayWord, isPublic, Public } from '../../vocabulary/vocabulary.js';
import type { PatternHit } from '../rule.js';
import * as services from './services.js';

const LINK =
  /(?<![\w.-])(?<host>(?:[A-Za-z\d][A-Za-z\d_-]{0,62}\.){1,8}[A-Za-z][A-Za-z\d-]{1,30})(?![\w-]|\.[A-Za-z\d])(?::\d{1,5}(?!\w))?(?<path>[/:][!#-&*-;=?-Z^_a-z~]{0,2000})?/dg;
const PATH_STEP = /[^/:?&#=]+/g;
const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/i;

/** Without a scheme, a host must end in a way that a file's name or a property does not. */
const SURE_ENDING = /\.(?:com|jp|biz|tokyo|example|lan|corp|intra(?:net)?|internal|localdomain)$/;
const LIKELY_ENDING =
  /\.(?:net|org|io|dev|app|co|ai|cloud|info|me|tech|work|site|shop|xyz|local|test|us|so|gg|gle|la|ms)$/;
const CODE_START = /^(?:this|self|window|process|import|com|org|javax?|jdk|sun|android|kotlin)\./;
const SAME_EVERYWHERE = /(?:^|\.)(?:localhost|docker\.internal|google\.internal)$|^(?:[\w-]+\.)?svc\.cluster\.local$/;
/** The domains that a tool takes for its manual. */
const TOOL_SUFFIX = /^(?:org|dev|io|com|sh|rs|build)$/;

type Host = ReturnType<typeof parse>;

function isBareHost(written: string, host: Host, hasPath: boolean): boolean {
  const name = written.toLowerCase();
  if (CODE_START.test(name)) return false;
  if (SURE_ENDING.test(name) || name.startsWith('www.')) return true;
  if (written !== name) return false;
  if (host.isIcann === true && host.publicSuffix!.includes('.')) return true;
  return LIKELY_ENDING.test(name) && (hasPath || !name.split(/[._]/).slice(0, -1).every(isEverydayWord));
}

function isWellKnown({ domain, domainWithoutSuffix, publicSuffix }: Host): boolean {
  if (domain === null || publicSuffix === null) return false;
  if (isPublic(Public.Site, domain) || services.ASSISTANT_DOMAIN.test(domain) || publicSuffix === 'go.jp') return true;
  // vuejs.org and maplibre.org are named after their tools.
  const name = domainWithoutSuffix ?? '';
  return (
    TOOL_SUFFIX.test(publicSuffix) && [name, name.replace(/-?js$/, '')].some((each) => isPublic(Public.Tool, each))
  );
}

export function isWellKnownHost(name: string): boolean {
  return isWellKnown(parse(name));
}

/** Whether an account on a code host or a package registry publishes well-known software. */
export function isPublisher(name: string): boolean {
  return isPublic(Public.Owner, name) || isPublic(Public.Tool, name);
}

/** How much of the start of a service's host is the customer's name, or undefined if it has no customers' hosts. */
function tenantLength(name: string, host: Host): number | undefined {
  const hosted = parse(name, { allowPrivateDomains: true });
  const service = services.HAS_TENANTS.test(host.domain ?? '') ? host.domain : hosted.isPrivate && hosted.publicSuffix;
  if (!service) return undefined;
  const tenant = name.slice(0, Math.max(0, name.length - service.length - 1));
  const isOwn = services.SERVICE_SUBDOMAIN.test(tenant) && !/\.s3\.|\.execute-api\./.test(name);
  const isManual = services.HOSTS_MANUALS.test(service) || (service === 'github.io' && isPublisher(tenant));
  return isOwn || isManual ? 0 : tenant.length;
}

function hostsConversations(name: string, path: string): boolean {
  return [name, name + path.split('/', 2).join('/')].some((place) => services.HOSTS_CONVERSATIONS.test(place));
}

/** The steps of a path, which starts at `offset`, that name a customer or a customer's document. */
function privateSteps(name: string, path: string, offset: number, isTenants: boolean): PatternHit[] {
  const steps = Array.from(path.replace(/[.,;:*_]+$/, '').matchAll(PATH_STEP), ({ 0: text, index }) => ({
    text,
    isKey: path[index + text.length] === '=',
    match: { start: offset + index, end: offset + index + text.length, type: 'id', reason: 'service-url' } as const,
  }));
  if (!isTenants && services.PUBLIC_PAGE.test(steps[0]?.text ?? '')) return [];
  if (hostsConversations(name, path)) {
    const isRoute = ({ text }: { readonly text: string }): boolean => services.CONVERSATION_ROUTE.test(text);
    // Services add routes often, so a UUID is hidden wherever it stands.
    const first = steps.findIndex((step) => isRoute(step) || UUID.test(step.text));
    return first < 0 ? [] : steps.slice(first).flatMap((step) => (step.isKey || isRoute(step) ? [] : step.match));
  }
  if (services.HOSTS_CODE.test(name)) {
    const named = steps.filter(({ text }, at) => !(at === 0 && /^(?:orgs|users|v3)$/.test(text)) && text !== '_git');
    const owned = named.slice(0, name.endsWith('azure.com') ? 3 : 2);
    return owned.length === 0 || isPublisher(owned[0]!.text) ? [] : owned.map(({ match }) => match);
  }
  if (!isTenants && !services.HOSTS_DOCUMENTS.test(name)) return [];
  return steps.filter(({ text, isKey }) => !isKey && !services.ROUTE.test(text)).map(({ match }) => match);
}

/** The hosts that are not well-known sites, and what belongs to a customer in the address of one that is. */
export function findLinks(text: string): PatternHit[] {
  const matches: PatternHit[] = [];
  LINK.lastIndex = 0;
  for (let link = LINK.exec(text); link !== null; link = LINK.exec(text)) {
    const { host: written = '', path = '' } = link.groups!;
    const [start, end] = link.indices!.groups!.host!;
    const pathStart = LINK.lastIndex - path.length;
    // A path may hold another address, as a redirect's does.
    LINK.lastIndex = end;
    const name = written.toLowerCase();
    const hasScheme = /:\/\/(?:[!-.0-~]*@)?$/.test(text.slice(Math.max(0, start - 200), start));
    if (SAME_EVERYWHERE.test(name) || (!hasScheme && text[end] === '(')) continue;
    const host = parse(name);
    const tenant = tenantLength(name, host);
    const isService =
      tenant !== undefined ||
      services.HOSTS_CODE.test(name) ||
      services.HOSTS_DOCUMENTS.test(name) ||
      hostsConversations(name, path);
    if (!isService && !hasScheme && !isBareHost(written, host, path.startsWith('/'))) continue;
    if (!isService && !isWellKnown(host)) {
      matches.push({ start, end, type: 'host', reason: 'host' });
      continue;
    }
    if (tenant) matches.push({ start, end: start + tenant, type: 'id', reason: 'tenant' });
    matches.push(...privateSteps(name, path, pathStart, Boolean(tenant)));
  }
  return matches;
}
