import { type Subject } from '../../message.js';

/** Why a text is not JSON, by the parser's code. */
export const JSON_FAULTS = {
  InvalidSymbol: { en: 'invalid symbol', ja: '使えない文字があります' },
  InvalidNumberFormat: { en: 'invalid number format', ja: '数値の書き方が誤っています' },
  PropertyNameExpected: { en: 'property name expected', ja: 'プロパティ名が必要です' },
  ValueExpected: { en: 'value expected', ja: '値が必要です' },
  ColonExpected: { en: 'colon expected', ja: 'コロンが必要です' },
  CommaExpected: { en: 'comma expected', ja: 'カンマが必要です' },
  CloseBraceExpected: { en: 'close brace expected', ja: '閉じる波かっこが必要です' },
  CloseBracketExpected: { en: 'close bracket expected', ja: '閉じる角かっこが必要です' },
  EndOfFileExpected: { en: 'end of file expected', ja: '値の後に余分な内容があります' },
  InvalidCommentToken: { en: 'invalid comment token', ja: 'コメントは書けません' },
  UnexpectedEndOfComment: { en: 'unexpected end of comment', ja: 'コメントが閉じていません' },
  UnexpectedEndOfString: { en: 'unexpected end of string', ja: '文字列が閉じていません' },
  UnexpectedEndOfNumber: { en: 'unexpected end of number', ja: '数値が途中で終わっています' },
  InvalidUnicode: { en: 'invalid unicode', ja: 'Unicode エスケープが誤っています' },
  InvalidEscapeCharacter: { en: 'invalid escape character', ja: 'エスケープが誤っています' },
  InvalidCharacter: { en: 'invalid character', ja: '文字列に制御文字があります' },
} satisfies Subject;
