// The words that say that a value is a credential, each kind as the source of a regular expression in any case. The
// detectors look for them, so nothing that tidies a note may take one out.
import { anyOf } from '../any-of.js';

export const PASSWORD_LABEL = anyOf(String.raw`
  pass(?:word|wd|phrase|code) (?<![a-z])(?:pass|pwd?|pin|psk) パスワード パスフレーズ パスコード 暗証番号 合言葉
`);

export const KEY_LABEL = anyOf(String.raw`
  secret(?:[_-]?key[_-]?base)? token credentials? (?<=[?&]|x-amz-|x-goog-)(?:key|sig|signature)
  (?:api|access|secret|private|account|auth|app|client|master|license|signing|encryption|subscription|role)[_\x20-]?key
  トークン シークレット(?:キー)? (?:API\x20?|アクセス|ライセンス)キー 秘密鍵
`);
