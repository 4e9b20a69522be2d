// assembly/tagger/ imports these too, so this file holds plain numbers and nothing else.

/** What the word lists say of a spelling. An entry is these bits, and above them a number for its kind of meaning. */
export enum Listed {
  Surname = 0x1,
  GivenName = 0x2,
  /** A whole name, or a name of no stated kind. */
  OtherName = 0x4,
  /** The reading of a Japanese person's name, in kana or romaji. */
  NameReading = 0x8,
  /** Among the few thousand names that most people have. */
  FrequentName = 0x10,
  Place = 0x20,
  Organisation = 0x40,
  Product = 0x80,
  /** A dictionary has it with a capital letter. */
  Capitalised = 0x100,
  Common = 0x200,
  FrequentWord = 0x400,
  Software = 0x800,
  PublicName = 0x1000,
  /** A maker of public technology, or a technology with a person's name. */
  Vendor = 0x2000,
  /** A word for a kind of person or party, such as ユーザー or 先方. */
  Role = 0x4000,
  AfterPerson = 0x8000,
  AfterOrganisation = 0x10000,
  AfterPlace = 0x20000,
  /** A dictionary's word for a kind of person or body, such as 職人 or 組合. */
  Party = 0x40000,
}

/** The number of those bits. */
export const MEANING_SHIFT = 19;
export const PERSON = Listed.Surname | Listed.GivenName | Listed.OtherName | Listed.NameReading | Listed.FrequentName;
export const ANY_NAME = PERSON | Listed.Place | Listed.Organisation | Listed.Product | Listed.Capitalised;
export const ORDINARY = Listed.Common | Listed.Software | Listed.PublicName | Listed.Role;
export const AFTER_NAME = Listed.AfterPerson | Listed.AfterOrganisation | Listed.AfterPlace;
