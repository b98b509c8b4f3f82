import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Glyph, Icon } from '@/art';
import { roman } from '@/run-view/use-game-text';
import { DOORS, lockOn, questsOf, waitingAt, type Door } from './agenda';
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

export function Doors({ craftingSeal }: { readonly craftingSeal: number }): ReactNode {
  const t = useTranslations('hub');
  const { hub, enter, say } = useDesk();
  return (
    <ul className={styles.doors}>
      {DOORS.map((door) => {
        const lock = lockOn(hub, door, craftingSeal);
        const opensWith = lock && t(`locked.${lock}`, { chapter: roman(craftingSeal) });
        const count = waitingAt(hub, door);
        return (
          <li key={door}>
            <button
              type="button"
              data-opens={lock ? undefined : door}
              data-waiting={count > 0}
              aria-disabled={lock !== null}
              onClick={() => (opensWith ? say(opensWith) : enter(door))}
            >
              <Icon kind="hub" id={door} className={styles.picture} />
              <span>
                <b>
                  {t(`room.${door}`)} {lock && <Glyph name="lock" />}
                </b>
                <small>
                  {opensWith ??
                    (count > 0 ? t('waiting', { count }) : t(`door.${door}`, FIGURES[door](hub)))}
                </small>
              </span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}
