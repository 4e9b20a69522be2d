import { DOCTOR, joined, type Wording } from '@sumikeshi/messages';
import { namesMeant, type DictionaryEntry } from '@sumikeshi/redact-dict';
import { warn, type Check } from '@sumikeshi/setup';

/** The entries that YAML read otherwise than their writer meant, as when they were typed with an IME on. */
export function checkTypedNames(entries: readonly DictionaryEntry[], where: Wording): Check[] {
  const readings = entries.flatMap((entry) => {
    const meant = namesMeant(entry);
    return meant.length === 0 ? [] : DOCTOR.alsoHides(entry.ruleId, meant.join(', '));
  });
  if (readings.length === 0) return [];
  return [warn(DOCTOR.typedNames(where, readings.length), DOCTOR.retypeNames, joined(readings, '\n'))];
}
