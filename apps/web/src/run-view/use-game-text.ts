import { nameOfWare, renderPhrase, type Phrase, type Translate } from '@chaosforge/content';
import type { WareSpec } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import { useMemo } from 'react';
import type { MessageKey } from '@/i18n/keys';

export interface GameText {
  /** The text under a key of the content library, such as `element.fire`. */
  readonly word: (key: MessageKey<'game'>) => string;
  readonly say: (phrase: Phrase) => string;
  readonly ware: (spec: WareSpec) => string;
}

export function useGameText(): GameText {
  const t = useTranslations('game');
  return useMemo(() => {
    // The content library builds a phrase's key, and its tests say every phrase in every language.
    const translate: Translate = (key, values) => t(key as MessageKey<'game'>, values);
    return {
      word: (key) => t(key),
      say: (phrase) => renderPhrase(phrase, translate),
      ware: (spec) => renderPhrase(nameOfWare(spec), translate),
    };
  }, [t]);
}
