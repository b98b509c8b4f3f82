import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { TYPE, parse } from '@formatjs/icu-messageformat-parser';
import { LOCALES, pickLocale } from '@/i18n/locales';

const at = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const FOLDERS = [
  ...readdirSync(at('../src/messages')).map((feature) => [
    feature,
    at(`../src/messages/${feature}`),
  ]),
  ['game', at('../../../libs/content/src/locales')],
];

function flattened(node, path = ''): [string, string][] {
  if (typeof node === 'string') return [[path, node]];
  return Object.entries(node).flatMap(([key, child]) =>
    flattened(child, path ? `${path}.${key}` : key),
  );
}

function namesIn(elements): string[] {
  return elements.flatMap((element) => {
    if (element.type === TYPE.literal || element.type === TYPE.pound) return [];
    const branches = Object.values(element.options ?? {}).flatMap(({ value }) => value);
    return [element.value, ...namesIn([...branches, ...(element.children ?? [])])];
  });
}

/** Each key with its placeholders and tags. It throws on a message that does not parse. */
function outlineOf(folder: string, locale: string) {
  const messages = flattened(JSON.parse(readFileSync(join(folder, `${locale}.json`), 'utf8')));
  return Object.fromEntries(
    messages.map(([key, text]) => [
      key,
      text.trim() ? [...new Set(namesIn(parse(text)))].sort() : 'blank',
    ]),
  );
}

describe.each(FOLDERS)('the messages of %s', (_, folder) => {
  it.each(LOCALES.filter((locale) => locale !== 'en'))(
    'have the English keys and placeholders in %s',
    (locale) => {
      expect(outlineOf(folder, locale)).toEqual(outlineOf(folder, 'en'));
    },
  );
});

describe('the language of a page', () => {
  it.each([
    ['ko-KR,ko;q=0.9,en;q=0.8', 'ko'],
    ['fr, en;q=0.2, ja;q=0.8', 'ja'],
    ['zh-TW', 'zh-Hant'],
    ['zh-HK', 'zh-Hant'],
    ['zh', 'zh-Hans'],
    ['es-419', 'es'],
    ['es;q=0, de', 'en'],
    ['*, ;;, not a tag', 'en'],
    [null, 'en'],
  ])('follows Accept-Language %p to %s', (header, locale) => {
    expect(pickLocale(undefined, header)).toBe(locale);
  });

  it('is the player’s choice, if that is one of the six', () => {
    expect(pickLocale('zh-Hant', 'ko')).toBe('zh-Hant');
    expect(pickLocale('../etc', 'ko')).toBe('ko');
  });
});
