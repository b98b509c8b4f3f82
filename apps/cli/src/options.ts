import { InvalidArgumentError, Option } from 'commander';

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

export function notEmpty(text: string): string {
  if (text === '') throw new InvalidArgumentError('It must not be empty.');
  return text;
}

/** Takes a value of one of the API's enums in any case, and with - for _. */
export function oneOf<Name extends string>(names: readonly Name[]): (text: string) => Name {
  return (text) => {
    const name = names.find((known) => known === text.toUpperCase().replaceAll('-', '_'));
    if (name) return name;
    throw new InvalidArgumentError(`It must be one of ${names.join(', ')}.`);
  };
}

/** The origin of a server, from any address on it: people paste the page that they are on. */
function origin(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol)) return url.origin;
  throw new InvalidArgumentError('It must be a URL such as http://127.0.0.1:3000.');
}

export function serverOption(description: string): Option {
  return new Option('--server <url>', description).argParser(origin);
}

export function rulesetOption(): Option {
  return new Option('--ruleset <n>', 'an earlier ruleset (default: the current one)') //
    .argParser(wholeNumber(1, 1_000_000));
}

export function execOption(): Option {
  return new Option('--exec <command>', 'play by a program in any language') //
    .argParser(notEmpty)
    .conflicts('policy');
}

export function timeoutOption(): Option {
  return new Option('--timeout <seconds>', 'for a decision of a file or a program (default: 10)') //
    .argParser(wholeNumber(1, 86_400));
}

export function dataOption(): Option {
  return new Option('--data <dir>', 'the folder of the embedded database and the signing key')
    .env('CHAOSFORGE_DATA')
    .default('.data')
    .argParser(notEmpty);
}
