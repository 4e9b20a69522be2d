import type { Language } from './words.js';

const TIMESTAMP = /^(\d{4}-\d\d-\d\d)T(\d\d:\d\d)(?::\d\d(?:\.\d+)?)?(Z|[+-]\d\d:?\d\d)?$/;
const MINUTE = 60_000;

/** Minutes east of UTC. `Intl` knows no zone such as `JST-9`, but the system's clock has followed it. */
function offsetAt(moment: Date, timeZone: string): number {
  try {
    const named = new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' }).format(moment);
    const [, sign = '+', hours = 0, minutes = 0] = /GMT([+-])(\d\d):(\d\d)/.exec(named) ?? [];
    return (sign === '+' ? 1 : -1) * (Number(hours) * 60 + Number(minutes));
  } catch (error) {
    if (error instanceof RangeError) return -moment.getTimezoneOffset();
    throw error;
  }
}

function inZone(moment: Date, timeZone: string): string {
  const offset = offsetAt(moment, timeZone);
  const zone = (offset < 0 ? '-' : '+') + new Date(Math.abs(offset) * MINUTE).toISOString().slice(11, 16);
  return new Date(moment.getTime() + offset * MINUTE).toISOString().replace('Z', offset === 0 ? 'Z' : zone);
}

/** A timestamp to the minute, in `timeZone` or else the zone that it came in. Anything else comes back as it is. */
export function shownTime(text: string, timeZone: string | undefined): string {
  const isMoment = TIMESTAMP.exec(text)?.[3] !== undefined && !Number.isNaN(Date.parse(text));
  const local = isMoment && timeZone !== undefined ? inZone(new Date(text), timeZone) : text;
  const [, day, time, zone = ''] = TIMESTAMP.exec(local) ?? [];
  return day === undefined ? text : `${day} ${time} ${zone === 'Z' ? 'UTC' : zone}`;
}

/** The day of a timestamp, as a letter gives it. Anything else comes back as it is. */
export function shownDay(text: string, timeZone: string | undefined, language: Language): string {
  const day = new Date(/^\d{4}-\d\d-\d\d(?= \d\d:|$)/.exec(shownTime(text, timeZone))?.[0] ?? Number.NaN);
  if (Number.isNaN(day.getTime())) return text;
  return new Intl.DateTimeFormat(language, { dateStyle: 'long', timeZone: 'UTC' }).format(day);
}
