import { useTranslations } from 'next-intl';
import type { ComponentType, ReactNode } from 'react';
import type { Room } from '../agenda';
import { Forge } from '../forge/forge';
import type { Departure } from '../use-departure';
import { Commander, Vault } from './commander';
import { Gifts } from './gifts';
import { Achievements, Quests } from './goals';
import { Ledger } from './ledger';
import { Muster } from './muster';
import { Roster } from './roster';
import { Shop } from './shop';
import { Sigils } from './sigils';
import { Wardrobe } from './wardrobe';

const ROOMS: Record<Exclude<Room, 'muster'>, ComponentType<{ readonly title: string }>> = {
  achievements: Achievements,
  commander: Commander,
  forge: Forge,
  gifts: Gifts,
  ledger: Ledger,
  quests: Quests,
  roster: Roster,
  shop: Shop,
  sigils: Sigils,
  vault: Vault,
  wardrobe: Wardrobe,
};

interface OpenRoomProps {
  readonly room: Room;
  /** The chapter that the muster opens on. */
  readonly chapter: number | undefined;
  readonly departure: Departure;
}

export function OpenRoom({ room, chapter, departure }: OpenRoomProps): ReactNode {
  const title = useTranslations('hub.room')(room);
  if (room === 'muster') return <Muster title={title} wanted={chapter} {...departure} />;
  const Inside = ROOMS[room];
  return <Inside title={title} />;
}
