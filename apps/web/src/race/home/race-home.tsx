'use client';

import { CreateRace, MyRace } from '@chaosforge/client/races';
import { entryAt, RACE_BOUNDS } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { request } from '@/api/request';
import { useSession } from '@/api/session';
import { useQuery } from '@/api/use-query';
import { Glyph } from '@/art';
import type { Chapter } from '@/boards/chapters';
import { Button, LinkButton } from '@/ui/button';
import { Notice } from '@/ui/notice';
import { Page, Panel } from '@/ui/panel';
import { HowItWorks } from '../lobby/how-it-works';
import { raceHref } from '../race-href';
import page from '../race-page.module.css';
import { useSeatTaking } from '../use-seat-taking';
import styles from './home.module.css';
import { JoinForm } from './join-form';
import { ListedRooms } from './listed-rooms';
import { QuickRace } from './quick-race';

/** The index of the chapter whose picture heads the page. */
const SCENERY = 3;

/** The ways into a race. */
export function RaceHome({ chapters }: { readonly chapters: readonly Chapter[] }): ReactNode {
  const t = useTranslations('raceHome');
  const room = useTranslations('raceRoom');
  const router = useRouter();
  const { me } = useSession();
  const seat = useQuery(me ? MyRace : null);
  const mine = me && seat.data?.myRace;
  const hosting = useSeatTaking(seat.reload);
  const host = async (): Promise<void> =>
    router.push(raceHref((await request(CreateRace, {})).createRace));

  return (
    <Page title={room('title')} lead={t('lead')}>
      {mine && (
        <Notice
          tone="warn"
          action={
            <LinkButton tone="brass" href={raceHref(mine)} prefetch={false}>
              {t('back')}
            </LinkButton>
          }
        >
          {t(mine.status === 'LOBBY' ? 'inLobby' : 'inRace')}
        </Notice>
      )}
      <QuickRace chapter={entryAt(chapters, SCENERY)} onDoubt={seat.reload} />
      <div className={styles.ways}>
        <Panel title={t('host.title')}>
          <p>{t('host.text', { max: RACE_BOUNDS.racers.max })}</p>
          {hosting.refusal}
          <Button aria-disabled={hosting.busy} onClick={() => hosting.take(host)}>
            <Glyph name="crown" /> {t('host.action')}
          </Button>
        </Panel>
        <JoinForm onDoubt={seat.reload} />
      </div>
      <div className={page.columns}>
        <ListedRooms chapters={chapters} />
        <HowItWorks />
      </div>
    </Page>
  );
}
