import { MARGIN_MAX } from '@chaosforge/review';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { BREAK_EVEN } from './margin-scale';

export const toneOf = (margin: number): 'good' | 'bad' => (margin < BREAK_EVEN ? 'bad' : 'good');

export function usePercent(): (margin: number) => string {
  const format = useFormatter();
  return (margin) =>
    format.number(margin / 100, { style: 'percent' }) + (margin < MARGIN_MAX ? '' : '+');
}

/** A margin, in green if it wins. */
export function MarginFigure({ margin }: { readonly margin: number }): ReactNode {
  return <b className={`text-${toneOf(margin)}`}>{usePercent()(margin)}</b>;
}

/** What a margin means: "34% to spare", or "9% short". */
export function MarginMeaning({ margin }: { readonly margin: number }): ReactNode {
  const t = useTranslations('theatre.review');
  if (margin === BREAK_EVEN) return t('justWins');
  return t(margin < BREAK_EVEN ? 'short' : 'spare', { percent: Math.abs(margin - BREAK_EVEN) });
}
