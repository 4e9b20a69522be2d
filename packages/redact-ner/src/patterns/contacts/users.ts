import { anyOf } from '@sumikeshi/text';
import { isCommonWord } from '../../vocabulary/vocabulary.js';
import { FILE_NAME, JAPANESE_NAME_LETTERS, type Found, type Rule } from '../rule.js';

/** Accounts that every machine of a kind has, and what manuals write in place of a name. */
const NOBODY = new RegExp(
  `^${anyOf(String.raw`
    admin administrator all all\x20users app appuser azureuser bun centos circleci claude codespace coder debian default
    deploy dev developer docker ec2 ec2-user git gitpod guest jenkins jovyan linuxbrew nextjs node opc pi postgres public
    root runner runneradmin shared site ubuntu vagrant vscode www www-data
    example foo hoge me my_?name name someone test user\d? user[-_]?name x{3,} you your[-_]?(?:user)?(?:name)? ユーザー?名?
  `)}$`,
  'i',
);

/** A Japanese font draws a backslash as a yen sign, and people type what they see. */
const SLASH = String.raw`(?:[\\¥]{1,4}/?|/)`;
/** What may come before the folder of homes. After any other folder it is a route or part of a source tree. */
const MOUNT = String.raw`(?:(?<![\w.\])}>*~@-])|(?<=\\[nt]|\s-[A-Za-z]|/(?:[a-z]|var|usr|opt|export|data|mnt|nfs|host|host_mnt|Data)|/Volumes/[\w -]{1,40}|wsl[\w$.]{0,12}\\{1,4}[\w.-]{1,40}))`;
const [ON_WINDOWS, ELSEWHERE] = ['(?:[Uu]sers|USERS|Documents and Settings)', '(?:Users|home)'];
const HOMES = String.raw`(?:[A-Za-z]:${SLASH}${ON_WINDOWS}|${MOUNT}${SLASH}${ELSEWHERE})`;
const WORD = String.raw`[\wÀ-ž]{1,64}(?:[.@'-][\wÀ-ž]{1,64}){0,6}`;
const ANY_SCRIPT_WORD = String.raw`[\w.À-žぁ-ゖ${JAPANESE_NAME_LETTERS}]{1,20}`;
/** Spaces and hiragana are taken as part of a name only when the path goes on after them. */
const ACCOUNT = String.raw`(?:${WORD}(?=[\\¥/])|${ANY_SCRIPT_WORD}(?: ${ANY_SCRIPT_WORD})?(?=[\\¥])|(?!\w)${ANY_SCRIPT_WORD}(?: (?!\w)${ANY_SCRIPT_WORD})?(?=/)|[A-Z][a-z]{1,20} [A-Z][a-z]{1,20}(?=[/"']|$)|${WORD}|[${JAPANESE_NAME_LETTERS}]{1,20}|[ぁ-ゖ]{2,8}(?![^\s"'\x60]))`;
/** Claude Code names a project's folder for its path, with a hyphen for each other character. */
const FLATTENED_HOMES = String.raw`-(?:(?<![\w-]-)|(?<=(?:\b[A-Za-z]-|-mnt-[a-z])-))(?:Users|home)-`;

function isSomeone({ value }: Found): boolean {
  return !NOBODY.test(value) && !FILE_NAME.test(value) && !/^\.+$/.test(value);
}

export const USER_RULES: readonly Rule[] = [
  {
    reason: 'home-path',
    type: 'user',
    pattern: new RegExp(`${HOMES}${SLASH}(?<hide>${ACCOUNT})`, 'dgm'),
    needs: new RegExp(`(?:${ON_WINDOWS}|${ELSEWHERE})${SLASH}`),
    accept: isSomeone,
  },
  { reason: 'home-path', type: 'user', pattern: /~(?<![\w~]~)(?<hide>[a-z][\w.-]{1,31})\//dg, accept: isSomeone },
  {
    reason: 'flattened-home-path',
    type: 'user',
    pattern: new RegExp(`${FLATTENED_HOMES}(?<hide>[A-Za-z0-9_]+)`, 'dg'),
    accept: isSomeone,
  },
  {
    // taro.yamada is flattened to two words, so the second goes too unless it reads as a folder.
    reason: 'flattened-home-path',
    type: 'user',
    pattern: new RegExp(`${FLATTENED_HOMES}(?<hide>(?<first>[A-Za-z0-9_]+)-(?<second>[A-Za-z0-9_]+))`, 'dg'),
    accept: ({ groups }) => !NOBODY.test(groups.first!) && !isCommonWord(groups.second!),
  },
  {
    reason: 'ssh-login',
    type: 'user',
    pattern: /\b(?:ssh|scp|sftp|rsync) (?:[!-?A-~]{1,80} ){0,8}(?<hide>[a-z][\w.-]{0,31})@(?=\w)/dg,
    accept: isSomeone,
  },
  {
    reason: 'shell-prompt',
    type: 'user',
    // The machine's name goes too: a Mac is named after its owner.
    pattern:
      /(?<![\w.-])(?<hide>(?<login>[a-z][\w.-]{0,31})@[\w-]{1,63})(?::[~/][!-~]{0,200}[$#]| [!-~]{1,80}(?: %|\][$#]))(?!\S)/dg,
    accept: ({ groups }) => !NOBODY.test(groups.login!),
  },
];
