import { asMessage, type Message } from './message.js';

const WORDS = new Map<string, Message>();

/**
 * A message for a field that has to be an English string, such as one that JSON shows. `fromEnglish` gives the message back,
 * however the field was copied. It is kept for the life of the process, so give it none that holds a user's text.
 */
export function inEnglish(message: Message): string {
  WORDS.set(message.en, message);
  return message.en;
}

/** The message that `inEnglish` made this text from. Any other text is the same in each language. */
export function fromEnglish(text: string): Message {
  return WORDS.get(text) ?? asMessage(text);
}
