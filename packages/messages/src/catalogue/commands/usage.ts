import { message, plural, type Subject } from '../../message.js';

/** Mistakes on the command line. The first paragraph is Commander's own words. */
export const USAGE = {
  unknownOption: message((flag: string) => ({ en: `unknown option '${flag}'`, ja: `不明なオプションです: '${flag}'` })),
  unknownCommand: message((name: string) => ({ en: `unknown command '${name}'`, ja: `不明なコマンドです: '${name}'` })),
  didYouMean: message((word: string) => ({ en: `(Did you mean ${word}?)`, ja: `（${word} のことですか？）` })),
  didYouMeanOneOf: message((words: string) => ({
    en: `(Did you mean one of ${words}?)`,
    ja: `（${words} のどれかですか？）`,
  })),
  missingArgument: message((name: string) => ({
    en: `missing required argument '${name}'`,
    ja: `引数 '${name}' を指定してください`,
  })),
  missingValue: message((flags: string) => ({
    en: `option '${flags}' argument missing`,
    ja: `オプション '${flags}' の値を指定してください`,
  })),
  missingOption: message((flags: string) => ({
    en: `required option '${flags}' not specified`,
    ja: `オプション '${flags}' を指定してください`,
  })),
  conflict: message((one: string, other: string) => ({
    en: `option '${one}' cannot be used with option '${other}'`,
    ja: `オプション '${one}' と '${other}' は同時に指定できません`,
  })),
  tooMany: message((command: string, expected: string, given: string) => ({
    en: `too many arguments for '${command}'. Expected ${plural(Number(expected), 'argument')} but got ${given}.`,
    ja: `引数が多すぎます。'${command}' に渡せるのは ${expected} 個ですが、${given} 個あります。`,
  })),
  invalidValue: message((flags: string, value: string, reason: string) => ({
    en: `option '${flags}' argument '${value}' is invalid. ${reason}`,
    ja: `オプション '${flags}' に '${value}' は指定できません。${reason}`,
  })),
  invalidArgument: message((value: string, name: string, reason: string) => ({
    en: `command-argument value '${value}' is invalid for argument '${name}'. ${reason}`,
    ja: `引数 '${name}' に '${value}' は指定できません。${reason}`,
  })),
  choices: message((choices: string) => ({
    en: `Allowed choices are ${choices}.`,
    ja: `${choices} のいずれかを指定してください。`,
  })),

  textWithDash: {
    en: 'unknown option. Put -- before text that starts with a dash.',
    ja: '不明なオプションです。ハイフンで始まるテキストの前には -- を置いてください。',
  },
  addHelp: { en: 'Add --help for usage.', ja: '使い方は --help で確認できます。' },
  wholeNumber: { en: 'It must be a whole number.', ja: '0 以上の整数を指定してください。' },
  notBlank: { en: 'It must not be blank.', ja: '空でない値を指定してください。' },
  date: { en: 'It must be a date such as 2026-04-01.', ja: '2026-04-01 のような日付を指定してください。' },
  layers: { en: 'It must be dict, ner or dict,ner.', ja: 'dict、ner、dict,ner のいずれかを指定してください。' },
  queryHash: {
    en: 'a query hash must be 64 hexadecimal digits (SHA-256)',
    ja: '検索語のハッシュ値は、16 進数 64 桁（SHA-256）で指定してください',
  },
  oneInput: {
    en: 'give only one of FILE, --input and --stdin',
    ja: 'FILE、--input、--stdin は、どれか一つだけ指定してください',
  },
  noInput: {
    en: 'give a FILE or --input TEXT, or pipe the text in',
    ja: 'FILE か --input TEXT を指定するか、パイプでテキストを渡してください',
  },
  pushByHand: {
    en: '--push is for the pre-push hook. By hand, use --commits.',
    ja: '--push は pre-push フック用です。手で実行するときは --commits を使ってください。',
  },
  openNeedsPage: { en: '--open needs an HTML page', ja: '--open は、HTML を出力するときだけ使えます' },
} satisfies Subject;
