// The words that say what the value beside them is. A sentence, a table's header and a key of JSON all use these.
import { anyOf, KEY_LABEL, PASSWORD_LABEL } from '@sumikeshi/text';

/** Numbers that belong to one person, one company or one account. Order and product numbers identify no one. */
export const ID_LABEL = anyOf(String.raw`
  マイナンバー インボイス (?:普通|当座|貯蓄)(?:預金|口座)? \([普当]\) 口座 クレジットカード クレカ
  (?:個人|法人|登録|インボイス|口座|カード|証券|免許証?|旅券|パスポート|保険証|年金|許可|認定|指定|特定|予約|診察券|学籍|車両|車台)\x20?(?:番号|no\.?)
  (?:[一-鿿]{1,3}[者員先店]|事業所|顧客|お客[様さ]ま?|企業|会社|契約|組織|施設|ユーザー?|ログイン)\x20?(?:id|コード|番号|no\.?)
  (?:アカウント|テナント|サブスクリプション|プロジェクト|チャンネル|チャネル|ルーム|ワークスペース|クライアント|フォルダー?|シート|ドキュメント|文書)\x20?(?:id|コード|番号)
  アカウント テナント サブスクリプション
  (?<![a-z])(?:my|card|account|corporate|tax|passport|licen[cs]e|member|employee|customer)[_\x20-]?(?:number|num|no)
  (?<![a-z])(?:account|tenant|subscription|directory|billing|merchant|org|organi[sz]ation|workspace|channel|client|folder|sheet|doc|document|zone)(?:[_\x20-]?account)?[_\x20-]?id
  (?<![a-z])(?:account|tenant|subscription|doc)
`);

const NUMBER_WORD = String.raw`[_\x20-]?(?:number|num|nr|no|id|code|番号|コード)\.?`;
const REGISTERED = String.raw`(?:[_\x20-]?(?:reg(?:istration)?\.?|identification|file|transit))?`;
const SCHEME = anyOf(String.raw`
  f?ein i?tin ssn sin nino utr vat(?:in)? gst(?:in)? hst qst abn acn tfn nzbn uen eori duns siren siret tva nif cif nip cnpj cpf
  kvk btw ust-?id(?:nr)? steuernummer p(?:artita|\.)\x20?iva iban aba bsb ifsc clabe acct a/c sort[_\x20-]?code
`);
/** These are ordinary words until `number` or the like follows. */
const REGISTER = anyOf(String.raw`
  tax(?:payer)? routing transit company business employer social[_\x20]security national[_\x20]insurance ni pan
`);

/** Other countries' tax, company and bank numbers. */
export const FOREIGN_ID_LABEL = String.raw`(?<![a-z])(?:${SCHEME}${REGISTERED}(?:${NUMBER_WORD})?|${REGISTER}${REGISTERED}${NUMBER_WORD}|routing(?=:?\x20#?\d{9}\b))(?![a-z])`;

export const BIC_LABEL = String.raw`(?<![a-z])(?:swift[_\x20/-]?bic|swift|bic)(?:${NUMBER_WORD})?(?![a-z])`;

export const MONEY_LABEL = anyOf(String.raw`
  単価 金額 価格 [月年総税残]額 予算 見積(?:もり|り|額)? 請求額? 売上高? 年商 原価 粗利 報酬 [時日月]給 年収 料金 費用 手数料 利用料
  [一-鿿]{2}費 (?<![a-z])(?:price|cost|budget|fee|revenue|salary|(?:day|daily|hourly)[_\x20]rate)s?
`);

export const PHONE_LABEL = anyOf(String.raw`
  (?<![a-z])tel telephone phone(?:[_\x20]?(?:number|no))? (?<![a-z])fax (?<![a-z])mobile
  電話(?:番号)? 携帯(?:番号)? 直通 連絡先 ファックス ファクス ☎ ☏ 📞
`);

export const POSTCODE_LABEL = anyOf(String.raw`
  郵便番号 〒 (?<![a-z.]|REDACTED_)(?:zip(?:[_\x20-]?code)?|post(?:al)?[_\x20-]?code|code\x20postal|eircode|plz)(?![a-z])
`);

/** What may stand between a label and its value. */
export const AFTER_LABEL = String.raw`(?:\([^()\n]{1,12}\)|[ \t:=#"'\x60*|はがを、「【】\]()]|is ){0,8}`;

const LABELS = [
  PASSWORD_LABEL,
  KEY_LABEL,
  ID_LABEL,
  FOREIGN_ID_LABEL,
  BIC_LABEL,
  MONEY_LABEL,
  PHONE_LABEL,
  POSTCODE_LABEL,
];
const SENSITIVE = new RegExp(`${LABELS.join('|')}|key|authorization`, 'i');
const LONGEST_LABEL = 64;

/** Whether a field's name, such as `db_password` or 口座番号, is needed to tell that its value must be hidden. */
export function isTellingLabel(label: string): boolean {
  return label.length <= LONGEST_LABEL && SENSITIVE.test(label.replace(/(?<=[a-z])(?=[A-Z])/g, '_'));
}
