import { ApiError } from '@chaosforge/client/errors';
import { JoinRace, LeaveRace, StartRace } from '@chaosforge/client/races';
import { RACE_BOUNDS } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { request } from '@/api/request';
import { Glyph } from '@/art';
import { StreamButton } from '@/broadcast/stream-button';
import { useTask } from '@/refusal/use-task';
import { Button, LinkButton } from '@/ui/button';
import { Notice } from '@/ui/notice';
import type { LiveRace } from '../live-race';
import { RaceClock } from '../race-banner';
import { raceHref } from '../race-href';
import page from '../race-page.module.css';
import { RaceRefused } from '../race-refused';
import { ignoreNotSeated, useSeatTaking } from '../use-seat-taking';
import { useSecondsLeft } from '../use-seconds-left';

/** An idle room's clock is shown only when it is about to run out. */
const CLOSING_SECONDS = 180;

/** What a lobby waits for, and the presses that move it on: join, start and leave. */
export function LobbyActions({ live }: { readonly live: LiveRace }): ReactNode {
  const t = useTranslations('raceRoom');
  const router = useRouter();
  const { race, me, code, accept, refresh } = live;
  const { id, previousRaceId } = race;
  const joining = useSeatTaking(refresh);
  const { run, busy, error } = useTask();
  const [seat, setSeat] = useState<'never' | 'taken' | 'leaving'>('never');
  if (me && seat === 'never') setSeat('taken');

  const isMended = error?.code === 'TOO_FEW_RACERS' && race.racers.length >= RACE_BOUNDS.racers.min;

  const join = async (): Promise<void> =>
    accept((await request(JoinRace, { code: code ?? '' })).joinRace);

  async function start(): Promise<void> {
    try {
      accept((await request(StartRace, { id })).startRace);
    } catch (cause) {
      refresh();
      if (ApiError.from(cause).code !== 'RACE_STARTED') throw cause;
    }
  }

  async function leave(): Promise<void> {
    setSeat('leaving');
    await request(LeaveRace, { id }).catch(ignoreNotSeated);
    router.push('/race');
  }

  return (
    <>
      <Waiting live={live} />
      {!me && seat === 'taken' && !joining.refusal && (
        <Notice tone="warn">{t('lobby.unseated')}</Notice>
      )}
      {error && !isMended && <RaceRefused error={error} />}
      {!me && joining.refusal}
      <div className={page.buttons}>
        {!me && code !== null && (
          <Button
            tone="brass"
            size="large"
            aria-disabled={joining.busy}
            onClick={() => joining.take(join)}
          >
            <Glyph name="players" /> {t('lobby.join')}
          </Button>
        )}
        {me?.host && (
          <Button tone="brass" size="large" aria-disabled={busy} onClick={() => run(start)}>
            <Glyph name="fight" /> {t('lobby.start')}
          </Button>
        )}
        {me && (
          <Button aria-disabled={busy} onClick={() => run(leave)}>
            {t(`lobby.leave.${race.kind}`)}
          </Button>
        )}
        {race.kind === 'ROOM' && <StreamButton live={live} />}
        {previousRaceId && (
          <LinkButton tone="quiet" href={raceHref({ id: previousRaceId })} prefetch={false}>
            {t('previous')}
          </LinkButton>
        )}
      </div>
    </>
  );
}

function Waiting({ live }: { readonly live: LiveRace }): ReactNode {
  const t = useTranslations('raceRoom.lobby');
  const { race, me, code } = live;
  const seconds = useSecondsLeft(live) ?? Infinity;
  const clock = (): ReactNode => <RaceClock live={live} />;
  if (race.startsByItself) return <p>{t.rich(`startsIn.${race.kind}`, { clock })}</p>;
  if (seconds <= CLOSING_SECONDS) return <p>{t.rich('closesIn', { clock })}</p>;
  if (!me) return <p>{t(code === null ? 'needsCode' : 'invited')}</p>;
  if (!me.host) return <p role="status">{t('waitForHost')}</p>;
  const alone = race.racers.length < RACE_BOUNDS.racers.min;
  return <p role="status">{t(alone ? 'hostAlone' : 'hostReady')}</p>;
}
