import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Icon } from '@/art';
import { doorsOf, questsOf, waitingAt, type Door } from './agenda';
import styles from './doors.module.css';
import type { Goal, Hub } from './hub-api';
import { useDesk } from './use-hub';

function tallyOf(goals: readonly Goal[]): Record<string, number> {
  return { count: goals.filter(({ claimed }) => claimed).length, total: goals.length };
}

/** The figures in the line under each door's name. */
const FIGURES: Record<Door, (hub: Hub) => Record<string, number>> = {
  roster: ({ roster, battleSlots }) => ({ count: roster.length, slots: battleSlots }),
  quests: (hub) => tallyOf(questsOf(hub)),
  gifts: () => ({}),
  achievements: ({ achievements }) => tallyOf(achievements),
  sigils: ({ sigils }) => ({ count: sigils }),
  forge: ({ orbs }) => ({ count: orbs.length }),
  shop: () => ({}),
  wardrobe: ({ cosmetics }) => ({ count: cosmetics.length }),
};

export function Doors(): ReactNode {
  const t = useTranslations('hub');
  const { hub, enter } = useDesk();
  const doors = doorsOf(hub);
  if (doors.length === 0) return null;
  return (
    <ul className={styles.doors}>
      {doors.map((door) => {
        const count = waitingAt(hub, door);
        return (
          <li key={door}>
            <button
              type="button"
              data-opens={door}
              data-waiting={count > 0}
              onClick={() => enter(door)}
            >
              <Icon kind="hub" id={door} className={styles.picture} />
              <span>
                <b>{t(`room.${door}`)}</b>
                <small>
                  {count > 0 ? t('waiting', { count }) : t(`door.${door}`, FIGURES[door](hub))}
                </small>
              </span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}
