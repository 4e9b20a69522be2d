import { isIPv6 } from 'node:net';
import { anyOf } from '@sumikeshi/text';
import { isEverydayWord, isPublic, Public } from '../../vocabulary/vocabulary.js';
import type { Found, Rule } from '../rule.js';
import { isStandardName } from './tickets.js';

const OCTET = String.raw`(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)`;
const NOWHERE = /^(?:127\.|0\.0\.0\.0$|255\.)/;
const VERSION_OR_SECTION = /(?:(?:\bv|ver(?:sion)?\.?|バージョン|版|章|節|§)[ :はをが"'=]{0,3}|[=~^]=|^#+ )$/i;

function isAddress({ value, before }: Found): boolean {
  return !NOWHERE.test(value) && !VERSION_OR_SECTION.test(before);
}

const MACHINE_LABEL = anyOf(String.raw`
  (?<![\w-])(?:ssh|sftp|mosh|ping|host(?:name)?|server) ホスト名? サーバー?名? 踏み台 接続先 検証機 本番機
`);
const MACHINE = String.raw`[A-Za-z][A-Za-z\d]{0,30}(?:-[A-Za-z\d]{1,30}){0,4}`;
const STAGE = '(?:pro?d|stg|dev|web|app|db|batch)';
const ENDS = String.raw`(?![\w-]|\.\w)`;

function isMachine({ value }: Found): boolean {
  return /\d/.test(value) && !isStandardName(value) && !isEverydayWord(value) && !/^[a-z]{2}-[a-z]+-\d$/.test(value);
}

export const HOST_RULES: readonly Rule[] = [
  {
    reason: 'ip-address',
    type: 'host',
    pattern: new RegExp(
      String.raw`(?<![A-Za-z\d]|\d\.)(?:${OCTET}\.){3}(?:${OCTET}|[x*]{1,3})(?![A-Za-z\d]|\.\d)`,
      'g',
    ),
    accept: isAddress,
  },
  {
    reason: 'ip-address',
    type: 'host',
    pattern: /(?<![\w:])[23f][\da-f]{3}(?::[\da-f]{0,4}){2,7}(?![\w:])/gi,
    accept: ({ value }) => isIPv6(value) && /\d/.test(value),
  },
  {
    reason: 'machine-name',
    type: 'host',
    pattern: new RegExp(
      String.raw`${MACHINE_LABEL}[ :=はを\x60"'「(]{1,4}(?:[\w.-]{1,32}@)?(?<hide>${MACHINE})${ENDS}`,
      'dgi',
    ),
    accept: (found) => isMachine(found) && /-|0\d$/.test(found.value),
  },
  {
    // Machines are numbered from 01, after a short word for their role.
    reason: 'machine-name',
    type: 'host',
    pattern: new RegExp(
      String.raw`(?<![\w./-])(?:[A-Za-z][A-Za-z\d]{1,15}-){1,3}(?:[A-Za-z]{2,12}|${STAGE}-)0\d${ENDS}`,
      'g',
    ),
    accept: isMachine,
  },
  {
    reason: 'network-share',
    type: 'host',
    pattern: /(?<![\w\\¥])(?:\\\\|¥¥)(?<hide>[A-Za-z][\w-]{2,30})[\\¥](?=[^\s\\])/dg,
    accept: ({ value }) => !isEverydayWord(value),
  },
  {
    reason: 'bucket',
    type: 'id',
    pattern: /(?:\b(?:s3a?|gs):\/\/|arn:aws:s3:::)(?<hide>[a-z\d][a-z\d._-]{1,62})/dg,
    accept: ({ value }) => !/^(?:(?:my|your|example)[-_]?)?bucket(?:[-_]?name)?$/.test(value),
  },
  {
    // An app's or a Java package's name is its owner's domain, backwards.
    reason: 'reversed-domain',
    type: 'id',
    pattern:
      /(?<![\w.-])(?:jp\.(?:co|ne|or|ac|lg)|com|jp)\.(?<owner>[a-z][a-z\d_]{2,62})(?:\.[a-z][a-z\d_]{1,62})?(?!\w)/g,
    accept: ({ groups: { owner = '' } }) =>
      !isPublic(Public.Owner, owner) && !isPublic(Public.Tool, owner) && !isPublic(Public.Site, `${owner}.com`),
  },
];
