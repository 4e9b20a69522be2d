export type Language = 'ja' | 'en';

/** Something said to a person. It has every language, so one without its translation does not compile. */
export type Message = Readonly<Record<Language, string>>;

/** A message, or text that is the same in each language, such as a path or a command. */
export type Wording = Message | string;

type Given<Values> = { [At in keyof Values]: string extends Values[At] ? Values[At] | Message : Values[At] };

function isMessage(value: unknown): value is Message {
  return typeof value === 'object' && value !== null && 'en' in value && 'ja' in value;
}

export function asMessage(wording: Wording): Message {
  return typeof wording === 'string' ? { en: wording, ja: wording } : wording;
}

/** A message with values in it. A value that is itself a message arrives in the language that is being written. */
export function message<Values extends unknown[]>(
  write: (...values: Values) => Message,
): (...values: Given<Values>) => Message {
  return (...values) => {
    const inLanguage = (language: Language): string =>
      write(...((values as unknown[]).map((value) => (isMessage(value) ? value[language] : value)) as Values))[
        language
      ];
    return { en: inLanguage('en'), ja: inLanguage('ja') };
  };
}

/** Several messages as one. */
export function joined(parts: readonly Wording[], separator: Wording): Message {
  const inLanguage = (language: Language): string =>
    parts.map((part) => asMessage(part)[language]).join(asMessage(separator)[language]);
  return { en: inLanguage('en'), ja: inLanguage('ja') };
}

/** A count with its English noun. Japanese has no plural. */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** The entries for one subject. */
export type Subject = Readonly<Record<string, Message | ((...values: never[]) => Message)>>;
