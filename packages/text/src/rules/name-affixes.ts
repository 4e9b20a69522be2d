/** Alternatives as one group of a regular expression. */
function anyOf(...alternatives: string[]): string {
  return `(?:${alternatives.join('|')})`;
}

/**
 * The words that stand beside a name and are no part of it, each kind as the source of a regular expression. They are
 * written as `fold` leaves them: ㈱ and （株） are both (株).
 */
export const NAME_AFFIXES: {
  /** Stands before or after a company's name: 株式会社, (特非). */
  readonly legalForm: string;
  /** Stands after one: Inc, Co., Ltd. It has no final full stop. */
  readonly latinLegalForm: string;
  /** Also an ordinary word, so it counts only beside a name that is already known: Company, Limited. */
  readonly ambiguousLegalForm: string;
  /** Stands after a person's name: さん, 部長. */
  readonly honorific: string;
  /** A rarer title, which counts only after what may be a name: 支店長, 取締役. */
  readonly post: string;
  /** Likewise, but a company's own name can end in one: 弁護士, マネージャー. */
  readonly profession: string;
} = Object.freeze({
  legalForm: anyOf(
    '(?:株式|有限|合同|合資|合名|相互)会社',
    '(?:一般|公益)?(?:社団|財団)法人',
    '(?:社会)?医療法人(?:社団|財団)?',
    '有限責任(?:事業組合|監査法人)',
    '(?:学校|宗教|社会福祉|(?:地方)?独立行政|国立大学|公立大学|(?:認定)?(?:特定非営利活動|NPO))法人',
    '(?:弁護士|税理士|司法書士|行政書士|社会保険労務士|監査)法人',
    String.raw`\((?:[株有同資名社財医学福宗独]|[一公特][社財]|特非)\)`,
  ),
  latinLegalForm: anyOf(
    String.raw`Co\.?,? ?Ltd|(?:Pte|Pty|Pvt)\.? Ltd|Incorporated|Corporation|Inc|INC|Corp|Ltd|LTD`,
    String.raw`L\.?L\.?C|LLP|PLC|GmbH|K\.K|G\.K`,
  ),
  ambiguousLegalForm: anyOf(String.raw`Company|Limited|KK|GK|S\.A|B\.V|AG|Co`),
  honorific: anyOf('さん|ちゃん|くん|さま|様|氏|殿|先生', '[部課係室社会院店所]長|専務|常務|主任'),
  post: anyOf(
    '(?:本部|事業部|支店|支社|営業所|工場|事務局|事務|センター|グループ|チーム|理事|委員|編集|看護師)長|[次局班校園館署]長',
    '学長|頭取|取締役|(?:執行)?役員|(?:監査|相談|調査|審議|推進|執行|考査|専任|専門)役|(?:調査|審議|参事|専門|事務)官',
    '理事|監事|参与|参事|主幹|主査|主事|技監|支配人|教頭|[准助]?教授|教諭|女史',
  ),
  profession: anyOf(
    '代表|顧問|技師|研究員|講師|助教|博士|医師|看護師|薬剤師|弁護士|弁理士|税理士|(?:公認)?会計士|社労士|(?:司法|行政)書士',
    'マネー?ジャー?|リーダー?',
  ),
});
