import { currentRuleset } from '@chaosforge/content';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Lines } from '../run-view/cards/card';
import { roman } from '../run-view/use-game-text';
import styles from './codex.module.css';
import { Entry } from './entry';
import { ruleFiguresOf, type RuleFigure } from './rule-figures';

const FIGURES = ruleFiguresOf(currentRuleset);

export const RULE_TOPICS = Object.keys(FIGURES);

/** A topic's title, and then its sentences. */
export function useRuleText(): (topic: string) => string[] {
  const t = useTranslations('rules');
  const format = useFormatter();
  function written(figure: RuleFigure): string | number {
    if (typeof figure === 'number') return figure;
    if (!('byChapter' in figure)) return figure.map((one) => format.number(one)).join(' / ');
    const share = (percent: number): string => format.number(percent / 100, { style: 'percent' });
    return figure.byChapter.map((one, at) => `${roman(at + 1)}\u00a0${share(one)}`).join(' · ');
  }
  return (topic) => [
    t(`${topic}.title`),
    ...Object.entries(FIGURES[topic] ?? {}).map(([line, figures]) => {
      const values = Object.entries(figures).map(([name, one]) => [name, written(one)] as const);
      return t(`${topic}.lines.${line}`, Object.fromEntries(values));
    }),
  ];
}

export function RuleEntry({ topic }: { readonly topic: string }): ReactNode {
  const [title, ...lines] = useRuleText()(topic);
  return (
    <Entry>
      <div className={styles.rule}>
        <h3>{title}</h3>
        <Lines lines={lines} />
      </div>
    </Entry>
  );
}
