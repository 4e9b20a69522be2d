// Commander has no hook for its own words, so each of its errors is recognised by its wording and said again.
import { InvalidArgumentError } from '@commander-js/extra-typings';
import { fromEnglish, inEnglish, joined, USAGE, type Message, type Wording } from '@sumikeshi/messages';

/** What a flag's parser throws. Commander puts the reason after words of its own. */
export function invalidValue(reason: Message): InvalidArgumentError {
  return new InvalidArgumentError(inEnglish(reason));
}

function reasonOf(text: string): Message {
  const choices = /^Allowed choices are (.*)\.$/.exec(text)?.[1];
  return choices === undefined ? fromEnglish(text) : USAGE.choices(choices);
}

function faultOf(text: string): Wording {
  const faults: readonly (readonly [RegExp, (...parts: string[]) => Message])[] = [
    [/^unknown option '(--[a-z-]+|-[a-zA-Z])'$/, USAGE.unknownOption],
    // A query that starts with a dash is taken for a flag, and Commander would repeat it.
    [/^unknown option /, () => USAGE.textWithDash],
    [/^unknown command '(.*)'$/s, USAGE.unknownCommand],
    [/^missing required argument '(.*)'$/, USAGE.missingArgument],
    [/^option '([^']*)' argument missing$/, USAGE.missingValue],
    [/^required option '(.*)' not specified$/, USAGE.missingOption],
    [/^option '([^']*)' cannot be used with option '(.*)'$/, USAGE.conflict],
    [/^too many arguments for '(.*)'\. Expected (\d+) arguments? but got (\d+)\.$/, USAGE.tooMany],
    [
      /^option '([^']*)' argument '(.*)' is invalid\. (.*)$/s,
      (flags, value, reason) => USAGE.invalidValue(flags, value, reasonOf(reason)),
    ],
    [
      /^command-argument value '(.*)' is invalid for argument '([^']*)'\. (.*)$/s,
      (value, name, reason) => USAGE.invalidArgument(value, name, reasonOf(reason)),
    ],
  ];
  const [pattern, say] = faults.find(([each]) => each.test(text)) ?? [];
  return say?.(...pattern!.exec(text)!.slice(1)) ?? text;
}

/** An error as Commander prints it, in each language. One that is not recognised stays as it is. */
export function commanderError(printed: string): Wording {
  const [, fault, several, similar] =
    /^error: (.*?)(?:\n\(Did you mean (one of )?([\w, -]+)\?\))?\n$/s.exec(printed) ?? [];
  if (fault === undefined) return printed;
  const hint = similar === undefined ? [] : [(several ? USAGE.didYouMeanOneOf : USAGE.didYouMean)(similar), '\n'];
  return joined(['error: ', faultOf(fault), '\n', ...hint], '');
}
