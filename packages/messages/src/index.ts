export { localeLanguage } from './locale.js';
export { asMessage, joined, message, plural, type Language, type Message, type Wording } from './message.js';

// The libraries' errors and warnings.
export { SYSTEM } from './catalogue/system.js';
