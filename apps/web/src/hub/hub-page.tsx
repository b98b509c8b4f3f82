'use client';

import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { lazy, Suspense, useRef, useState, type ReactNode } from 'react';
import { awaited } from '@/api/waits';
import { Wearing } from '@/art/wearing';
import { RefusedPage } from '@/refusal/refused-page';
import { useToast } from '@/ui/toast';
import { hasBegun, type Destination, type Room } from './agenda';
import { Doors } from './doors';
import { Gate } from './gate';
import type { Hub } from './hub-api';
import styles from './hub-page.module.css';
import { Standing } from './standing';
import { Tower } from './tower';
import { useDeparture } from './use-departure';
import { DeskContext, useHub } from './use-hub';

// The rooms need the whole ruleset, which the first sight of the hub does without.
const loadRooms = (): Promise<typeof import('./rooms/rooms')> => import('./rooms/rooms');
const OpenRoom = lazy(async () => ({ default: (await awaited(loadRooms())).OpenRoom }));

interface HubPageProps {
  /** Null for a visitor who is signed out. */
  readonly first: Hub | null;
  readonly chapters: readonly Destination[];
  /** The chapter whose seal opens crafting. */
  readonly craftingSeal: number;
}

/** Everything between trials, on one screen. */
export function HubPage({ first, chapters, craftingSeal }: HubPageProps): ReactNode {
  const t = useTranslations('shell.nav');
  const router = useRouter();
  const { toast, say } = useToast();
  const { hub, act, refusal } = useHub(first, say);
  const departure = useDeparture(say);
  const [room, enter] = useState<Room | null>(null);
  const [chapter, setChapter] = useState<number>();
  const muster = (wanted?: number): void => {
    setChapter(wanted);
    enter('muster');
  };

  const warmed = useRef(false);
  function warm(): void {
    if (warmed.current) return;
    warmed.current = true;
    loadRooms().catch(() => (warmed.current = false));
    router.prefetch('/play');
  }

  if (refusal) return <RefusedPage title={t('hub')} refusal={refusal} />;
  return (
    <DeskContext value={hub && { hub, act, say, enter }}>
      <Wearing looks={{ member: hub?.looks.member }}>
        <div className={styles.hub} onPointerMove={warm} onPointerDown={warm} onFocus={warm}>
          <h1 className="visually-hidden">{t('hub')}</h1>
          <Wearing looks={{ theme: hub?.looks.theme }}>
            {hub && hasBegun(hub) && <Standing />}
            <Gate hub={hub} chapters={chapters} onEnter={enter} onMuster={muster} {...departure} />
            {hub?.firstTrialDone && <Tower chapters={chapters} onMuster={muster} />}
            {hub && hasBegun(hub) && <Doors craftingSeal={craftingSeal} />}
          </Wearing>
        </div>
        <Suspense>
          {hub && room && <OpenRoom room={room} chapter={chapter} departure={departure} />}
        </Suspense>
        {departure.openRunDialog}
      </Wearing>
      {toast}
    </DeskContext>
  );
}
