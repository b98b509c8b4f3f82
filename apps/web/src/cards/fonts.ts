import { readFileSync } from 'node:fs';
import { create, type Font } from 'fontkit';

/*
 * For a character that none of its fonts has, next/og asks Google Fonts or a CDN of emoji, and that
 * cannot be turned off. So it is given only text that these fonts cover.
 */
const FILES = {
  display: new URL('@fontsource/cinzel/files/cinzel-latin-800-normal.woff', import.meta.url),
  latin: new URL('@fontsource/nunito/files/nunito-latin-800-normal.woff', import.meta.url),
  latinExt: new URL('@fontsource/nunito/files/nunito-latin-ext-800-normal.woff', import.meta.url),
  vietnamese: new URL(
    '@fontsource/nunito/files/nunito-vietnamese-800-normal.woff',
    import.meta.url,
  ),
  cyrillic: new URL('@fontsource/nunito/files/nunito-cyrillic-800-normal.woff', import.meta.url),
  cyrillicExt: new URL(
    '@fontsource/nunito/files/nunito-cyrillic-ext-800-normal.woff',
    import.meta.url,
  ),
  korean: new URL(
    '@fontsource/gowun-dodum/files/gowun-dodum-korean-400-normal.woff',
    import.meta.url,
  ),
  japanese: new URL(
    '@fontsource/kosugi-maru/files/kosugi-maru-japanese-400-normal.woff',
    import.meta.url,
  ),
  traditional: new URL(
    '@fontsource/huninn/files/huninn-chinese-traditional-400-normal.woff',
    import.meta.url,
  ),
  simplified: new URL(
    '@fontsource/zcool-kuaile/files/zcool-kuaile-chinese-simplified-400-normal.woff',
    import.meta.url,
  ),
};

type Family = keyof typeof FILES;

const ALPHABETS: readonly Family[] = ['latin', 'latinExt', 'vietnamese', 'cyrillic', 'cyrillicExt'];
const EAST_ASIAN: readonly Family[] = ['korean', 'japanese', 'traditional', 'simplified'];

/** These have no bold, and look thin beside the others. */
export const isLight = (family: Family): boolean => EAST_ASIAN.includes(family);

interface LoadedFont {
  readonly name: Family;
  readonly data: Buffer;
  readonly glyphs: Font;
}

let loaded: LoadedFont[] | undefined;

/** Always the same array, which is what next/og keeps its parsed fonts by. */
export function cardFonts(): LoadedFont[] {
  return (loaded ??= Object.entries(FILES).map(([name, file]) => {
    const data = readFileSync(/* turbopackIgnore: true */ file);
    return { name: name as Family, data, glyphs: create(data) as Font };
  }));
}

function covers(families: readonly Family[], text: string): boolean {
  const fonts = cardFonts().filter(({ name }) => families.includes(name));
  return Array.from(text).every((character) =>
    fonts.some(({ glyphs }) => glyphs.hasGlyphForCodePoint(character.codePointAt(0) ?? 0)),
  );
}

/** The fonts that can write a text, as few kinds of them as possible, or null if none can. */
export function familiesFor(text: string, { display = false } = {}): readonly Family[] | null {
  const choices = [
    ...(display ? [['display'] as const] : []),
    ALPHABETS,
    ...EAST_ASIAN.map((family) => [...ALPHABETS, family]),
    [...ALPHABETS, ...EAST_ASIAN],
  ];
  return choices.find((families) => covers(families, text)) ?? null;
}
