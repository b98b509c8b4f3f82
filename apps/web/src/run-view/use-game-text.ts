import { nameOfWare, say, type Phrase } from '@chaosforge/content';
import type { WareSpec } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import { useMemo } from 'react';

export interface GameText {
  /** The text under a key of the content library, such as `element.fire`. */
  readonly word: (key: string) => string;
  readonly say: (phrase: Phrase) => string;
  readonly ware: (spec: WareSpec) => string;
}

export function useGameText(): GameText {
  const t = useTranslations('game');
  return useMemo(
    () => ({
      word: (key) => t(key),
      say: (phrase) => say(phrase, t),
      ware: (spec) => say(nameOfWare(spec), t),
    }),
    [t],
  );
}

const NUMERALS = [
  [100, 'C'],
  [90, 'XC'],
  [50, 'L'],
  [40, 'XL'],
  [10, 'X'],
  [9, 'IX'],
  [5, 'V'],
  [4, 'IV'],
  [1, 'I'],
] as const;

/** Chapters and tiers go by Roman numerals in every language. */
export function roman(count: number): string {
  const next = NUMERALS.find(([value]) => value <= count);
  return next ? next[1] + roman(count - next[0]) : '';
}
