// Readers for the values of flags. Each names its flag in the `RangeError` that it throws.
import { quote } from '#shared/puzzles/quote';

export type Reader<Value> = (text: string) => Value;

export function isInteger(text: string): boolean {
  return /^[+-]?\d+$/.test(text);
}

export function integer(flag: string, min = 0, max = Number.MAX_SAFE_INTEGER): Reader<number> {
  return (text) => {
    const value = Number(text);
    if (isInteger(text.trim()) && value >= min && value <= max) return value;
    const unbounded = max === Number.MAX_SAFE_INTEGER && min >= 0 && !(value > max);
    const range = unbounded ? `of at least ${min}` : `from ${min} to ${max}`;
    throw new RangeError(`${flag} must be a whole number ${range}, not ${quote(text)}.`);
  };
}

export function oneOf<Choice extends string>(flag: string, choices: readonly Choice[]): Reader<Choice> {
  return (text) => {
    const choice = choices.find((each) => each === text.trim().toLowerCase());
    if (choice) return choice;
    const list = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(choices);
    throw new RangeError(`${flag} must be ${list}, not ${quote(text)}.`);
  };
}

export function filled(flag: string): Reader<string> {
  return (text) => {
    if (!text.trim()) throw new RangeError(`${flag} must not be empty.`);
    return text.trim();
  };
}

/** The refusal does not repeat the address, which may hold a password. */
export function url(flag: string, ...schemes: string[]): Reader<string> {
  return (text) => {
    const address = text.trim();
    const starts = schemes.map((scheme) => `${scheme}://`);
    // PostgreSQL leaves the host out to name a Unix socket, which `URL` does not take after a user name.
    const wellFormed = URL.canParse(address.replace('@/', '@localhost/'));
    if (wellFormed && starts.some((start) => address.toLowerCase().startsWith(start))) return address;
    throw new RangeError(`${flag} must be a well-formed address that begins with ${starts.join(' or ')}.`);
  };
}
