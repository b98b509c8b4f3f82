import { RACE_POINTS } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Glyph } from '@/art';
import { Panel } from '@/ui/panel';
import styles from './lobby.module.css';

const RULES = [
  { rule: 'draws', glyph: 'dice' },
  { rule: 'clock', glyph: 'clock' },
  { rule: 'points', glyph: 'trophy' },
  { rule: 'losses', glyph: 'hp' },
] as const;

export function HowItWorks(): ReactNode {
  const t = useTranslations('raceRoom.how');
  return (
    <Panel title={t('title')}>
      <ul className={styles.rules}>
        {RULES.map(({ rule, glyph }) => (
          <li key={rule}>
            <Glyph name={glyph} size={24} /> {t(rule, RACE_POINTS)}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
