/** A text key with what fills its placeholders, in no language yet. */
export interface Phrase {
  readonly key: string;
  readonly values?: Readonly<Record<string, number | Phrase>>;
}

export type Translate = (key: string, values: Record<string, number | string>) => string;

/** One of the files in `locales`. */
export interface Messages {
  readonly [key: string]: string | Messages;
}

export function renderPhrase({ key, values = {} }: Phrase, translate: Translate): string {
  const said = Object.entries(values).map(([name, value]): [string, number | string] => [
    name,
    typeof value === 'number' ? value : renderPhrase(value, translate),
  ]);
  return translate(key, Object.fromEntries(said));
}

/** A plain translator for tools without an i18n library. It throws on a missing key or value. */
export function translatorFor(messages: Messages): Translate {
  return (key, values) => {
    const message = key
      .split('.')
      .reduce<string | Messages | undefined>(
        (node, part) => (typeof node === 'object' ? node[part] : undefined),
        messages,
      );
    if (typeof message !== 'string') throw new RangeError(`No text for ${key}.`);
    return message.replace(/\{(\w+)(?:, number)?\}/g, (_, name: string) => {
      const value = values[name];
      if (value === undefined) throw new RangeError(`No value for {${name}} in ${key}.`);
      return String(value);
    });
  };
}
