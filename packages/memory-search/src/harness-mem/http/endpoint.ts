import { HARNESS_MEM_FAULTS, type Message } from '@sumikeshi/messages';
import { SumikeshiError } from '@sumikeshi/text';
import type { Env } from '../../source.js';

export interface Endpoint {
  /** Without a closing slash. */
  readonly baseUrl: string;
  readonly token: string | undefined;
}

const DEFAULT_HOST = '127.0.0.1';
const DEFAULT_PORT = '37888';
const HIGHEST_PORT = 65_535;

/** The value is never quoted, not even in the detail: a URL can hold a password. */
function badSetting(variable: string, expected: Message): SumikeshiError {
  return SumikeshiError.of('harness-mem-bad-setting', HARNESS_MEM_FAULTS.badSetting(variable, expected));
}

function remoteUrl(value: string): string {
  const url = URL.canParse(value) ? new URL(value) : undefined;
  if (url === undefined || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search || url.hash) {
    throw badSetting('HARNESS_MEM_REMOTE_URL', HARNESS_MEM_FAULTS.address);
  }
  return url.origin + url.pathname.replace(/\/+$/, '');
}

function localUrl(host: string, port: string): string {
  if (!/^\d+$/.test(port) || Number(port) < 1 || Number(port) > HIGHEST_PORT) {
    throw badSetting('HARNESS_MEM_PORT', HARNESS_MEM_FAULTS.port(HIGHEST_PORT));
  }
  const url = `http://${host.includes(':') && !host.startsWith('[') ? `[${host}]` : host}:${port}`;
  if (/[\s/\\@?#]/.test(host) || !URL.canParse(url)) {
    throw badSetting('HARNESS_MEM_HOST', HARNESS_MEM_FAULTS.host);
  }
  return url;
}

/** The server and the token, chosen as harness-mem's own clients choose them. A blank variable counts as unset. */
export function endpointFrom(env: Env): Endpoint {
  const setting = (name: string): string | undefined => env[name]?.trim() || undefined;
  const remote = setting('HARNESS_MEM_REMOTE_URL');
  const baseUrl =
    remote === undefined
      ? localUrl(setting('HARNESS_MEM_HOST') ?? DEFAULT_HOST, setting('HARNESS_MEM_PORT') ?? DEFAULT_PORT)
      : remoteUrl(remote);
  const variable =
    remote && setting('HARNESS_MEM_REMOTE_TOKEN') ? 'HARNESS_MEM_REMOTE_TOKEN' : 'HARNESS_MEM_ADMIN_TOKEN';
  const token = setting(variable);
  if (token !== undefined && !/^[ -~]+$/.test(token)) throw badSetting(variable, HARNESS_MEM_FAULTS.token);
  return { baseUrl, token };
}
