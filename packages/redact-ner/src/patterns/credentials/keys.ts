import { anyOf } from '@sumikeshi/text';
import type { Rule } from '../rule.js';

/** The shapes that issuers give their tokens so that scanners can find them. Each gives its least length. */
const TOKEN_SHAPE = anyOf(String.raw`
  (?:AKIA|ASIA|ABIA|ACCA)[A-Z0-9]{16}
  gh[pousr]_[A-Za-z0-9]{20} github_pat_\w{20}
  gl(?:pat|dt|rt|ptt|cbt)-[\w-]{20}
  sk-(?:ant|proj|svcacct|admin|or)-[\w-]{16} sk-[A-Za-z0-9]{20}
  [sr]k_(?:live|test)_[A-Za-z0-9]{10} whsec_[A-Za-z0-9+/=]{20}[A-Za-z0-9+/=]*
  (?:xox[abceoprs]|xapp)-[A-Za-z0-9-]{10}
  AIza[\w-]{30} ya29\.[\w.-]{20}[\w.-]* GOCSPX-[\w-]{20}
  npm_[A-Za-z0-9]{30} pypi-AgE[\w-]{30} dckr_pat_[\w-]{20}
  hf_[A-Za-z0-9]{30} (?:gsk|r8)_[A-Za-z0-9]{30} (?:xai|pplx)-[A-Za-z0-9]{40}
  SG\.[\w-]{16,64}\.[\w-]{16}
  shp(?:at|ca|pa|ss)_[a-f0-9]{32}
  do[opr]_v1_[a-f0-9]{64}
  (?:ntn|secret|lin_api)_[A-Za-z0-9]{40}
  sbp_[a-f0-9]{40} sb_secret_[\w-]{20}
  hv[sb]\.[\w-]{24}
  sntry[su]_[\w+/=]{30}[\w+/=]* figd_[\w-]{30} ATATT3[\w=-]{30}[\w=-]* PMAK-[a-f0-9-]{50}
  AGE-SECRET-KEY-1[A-Z0-9]{50}
`);

const WEBHOOK = anyOf(String.raw`
  hooks\.slack\.com/(?:services|workflows|triggers)/ discord(?:app)?\.com/api/webhooks/ webhook\.office\.com/webhookb2/
`);

const PEM_LABEL = '[A-Z0-9 ]{1,40}-----';
/** Anything up to the next row of hyphens, so that headers, quoting and escaped line ends are all taken in. */
const PEM_BODY = '[^-]*(?:-(?!----)[^-]*){0,400}';
/** A block that was cut short ends with its last line of Base64. */
const PEM_LINES = String.raw`(?:(?:[\s>]|\\[rn]){0,16}[A-Za-z0-9+/=]{16}[A-Za-z0-9+/=]*){0,400}`;

/** Manuals show a token's shape by filling it with x or 0. */
const FILLER = /x{12}|X{12}|0{16}|your[-_]/;

export const KEY_RULES: readonly Rule[] = [
  {
    reason: 'api-token',
    type: 'key',
    pattern: new RegExp(String.raw`(?:(?<![A-Za-z0-9])|(?<=\\n))${TOKEN_SHAPE}[\w-]*`, 'g'),
    accept: ({ value }) => !FILLER.test(value),
  },
  {
    reason: 'json-web-token',
    type: 'key',
    pattern: /eyJ(?<![\w-]eyJ)[\w-]{8}[\w-]*\.[\w-]*(?:\.[\w-]+){1,3}|eyJ(?<![\w-]eyJ)[\w-]{16}[\w-]*(?:\.[\w-]+)?/g,
  },
  {
    reason: 'pem-block',
    type: 'key',
    pattern: new RegExp(`-----BEGIN ${PEM_LABEL}(?:${PEM_BODY}-----END ${PEM_LABEL}|${PEM_LINES})`, 'g'),
    accept: ({ value }) => value.includes('-----END') || !value.endsWith('-----'),
  },
  {
    reason: 'ssh-key',
    type: 'key',
    pattern: /(?:ssh-(?:rsa|dss|ed25519)|ecdsa-sha2-nistp\d{3}) (?<hide>AAAA[\w+/=]{20}[\w+/=]*)/dg,
  },
  { reason: 'webhook-url', type: 'key', pattern: new RegExp(String.raw`${WEBHOOK}(?<hide>[\w/@-]{20}[\w/@-]*)`, 'dg') },
];
