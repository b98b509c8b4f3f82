import { currentRuleset } from '@chaosforge/content';
import { footprintOf } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Icon, ItemArt } from '@/art';
import styles from './showcase.module.css';

/** A full satchel: each item with its column and row. */
const PACKING = [
  ['flame_sabre', 1, 1],
  ['ember_staff', 3, 1],
  ['hunting_bow', 2, 2],
  ['ruby', 2, 1],
  ['buckler', 1, 4],
  ['mana_crystal', 3, 3],
  ['sapphire', 4, 4],
  ['amber', 3, 4],
] as const;

/** The game in one picture: a packed satchel against a boss. */
export function Showcase(): ReactNode {
  const t = useTranslations('home');
  return (
    <div className={styles.showcase} role="img" aria-label={t('picture')}>
      <div className={styles.satchel}>
        {PACKING.map(([id, column, row], order) => {
          const spec = currentRuleset.items.find((item) => item.id === id);
          if (!spec) return null;
          const { width, height } = footprintOf(spec.shape);
          const place = {
            gridArea: `${row} / ${column} / span ${height} / span ${width}`,
            '--order': order,
          };
          return (
            <span key={id} style={place}>
              <ItemArt spec={spec} />
            </span>
          );
        })}
      </div>
      <Icon kind="monster" id="glacier_wyrm" className={styles.boss} />
    </div>
  );
}
