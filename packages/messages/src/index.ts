export { localeLanguage } from './locale.js';
export { asMessage, joined, message, plural, type Language, type Message, type Wording } from './message.js';

// What the commands print.
export { COMMAND_HELP, HELP_WORDS, SHARED_HELP, type CommandHelp } from './catalogue/commands/help.js';
export { PROGRESS } from './catalogue/commands/progress.js';

// The libraries' errors and warnings.
export { SYSTEM } from './catalogue/system.js';
