import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Glyph, Icon } from '@/art';
import { roman } from '@/run-view/roman';
import { MENU_ROOMS, lockOn, questsOf, claimableCount, type MenuRoom } from './progress';
import styles from './room-menu.module.css';
import type { Goal, Hub } from './hub-types';
import { useHubScreen } from './use-hub';

function tallyOf(goals: readonly Goal[]): Record<string, number> {
  return { count: goals.filter(({ claimed }) => claimed).length, total: goals.length };
}

/** The figures in the line under each room's name. */
const FIGURES: Record<MenuRoom, (hub: Hub) => Record<string, number>> = {
  roster: ({ roster, battleSlots }) => ({ count: roster.length, slots: battleSlots }),
  quests: (hub) => tallyOf(questsOf(hub)),
  gifts: () => ({}),
  achievements: ({ achievements }) => tallyOf(achievements),
  sigils: ({ sigils }) => ({ count: sigils }),
  forge: ({ orbs }) => ({ count: orbs.length }),
  shop: () => ({}),
  wardrobe: ({ cosmetics }) => ({ count: cosmetics.length }),
};

export function RoomMenu({ craftingSeal }: { readonly craftingSeal: number }): ReactNode {
  const t = useTranslations('hub');
  const { hub, openRoom, say } = useHubScreen();
  return (
    <ul className={styles.menu}>
      {MENU_ROOMS.map((room) => {
        const lock = lockOn(hub, room, craftingSeal);
        const opensWith = lock && t(`locked.${lock}`, { chapter: roman(craftingSeal) });
        const count = claimableCount(hub, room);
        return (
          <li key={room}>
            <button
              type="button"
              data-opens={lock ? undefined : room}
              data-waiting={count > 0}
              aria-disabled={lock !== null}
              onClick={() => (opensWith ? say(opensWith) : openRoom(room))}
            >
              <Icon kind="hub" id={room} className={styles.picture} />
              <span>
                <b>
                  {t(`room.${room}`)} {lock && <Glyph name="lock" />}
                </b>
                <small>
                  {opensWith ??
                    (count > 0
                      ? t('waiting', { count })
                      : t(`summary.${room}`, FIGURES[room](hub)))}
                </small>
              </span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}
