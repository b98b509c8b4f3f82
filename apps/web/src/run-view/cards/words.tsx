import type { Element, WareSpec } from '@chaosforge/engine';
import { useFormatter } from 'next-intl';
import type { ReactNode } from 'react';
import { Icon, RARITY_COLOURS } from '@/art';
import type { MessageKey } from '@/i18n/keys';
import { useGameText } from '../use-game-text';

export function ElementName({ element }: { readonly element: Element }): ReactNode {
  const game = useGameText();
  return (
    <span>
      <Icon kind="element" id={element} size="1.2em" /> {game.word(`element.${element}`)}
    </span>
  );
}

export function Rarity({ spec }: { readonly spec: WareSpec }): ReactNode {
  const game = useGameText();
  return (
    <span style={{ color: RARITY_COLOURS[spec.rarity] }}>{game.word(`rarity.${spec.rarity}`)}</span>
  );
}

export function useWords(): (
  ids: readonly string[],
  keyOf: (id: string) => MessageKey<'game'>,
) => string {
  const game = useGameText();
  const format = useFormatter();
  return (ids, keyOf) => format.list(ids.map(keyOf).map(game.word), { type: 'disjunction' });
}
