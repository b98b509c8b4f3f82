import { useTranslations } from 'next-intl';
import type { ComponentType, ReactNode } from 'react';
import type { Room } from '../progress';
import { Forge } from '../forge/forge';
import type { RunStarter } from '../use-run-starter';
import { Commander, Vault } from './commander';
import { Gifts } from './gifts';
import { Achievements, Quests } from './goals';
import { Ledger } from './ledger';
import { SquadSelection } from './squad-selection';
import { Roster } from './roster';
import { Shop } from './shop';
import { Sigils } from './sigils';
import { Wardrobe } from './wardrobe';

const ROOMS: Record<Exclude<Room, 'squad'>, ComponentType<{ readonly title: string }>> = {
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

interface RoomContentProps {
  readonly room: Room;
  /** The chapter that the squad selection opens on. */
  readonly chapter: number | undefined;
  readonly starter: RunStarter;
}

export function RoomContent({ room, chapter, starter }: RoomContentProps): ReactNode {
  const title = useTranslations('hub.room')(room);
  if (room === 'squad') return <SquadSelection title={title} wanted={chapter} {...starter} />;
  const Content = ROOMS[room];
  return <Content title={title} />;
}
