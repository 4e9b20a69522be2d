export const withLineFeeds = (text: string): string => text.replace(/\r\n?/g, '\n');
