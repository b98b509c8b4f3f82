import { AddRaceBot, RemoveRacer } from '@chaosforge/client/races';
import { QUICK_RACE, RACE_BOUNDS } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { useState, type ReactNode } from 'react';
import { request } from '@/api/request';
import { useSession } from '@/api/session';
import { Glyph } from '@/art';
import { useTask } from '@/refusal/use-task';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Panel } from '@/ui/panel';
import type { LiveRace, Racer } from '../live-race';
import type { RaceChapter } from '../race-chapters';
import page from '../race-page.module.css';
import { RaceRefused } from '../race-refused';
import { RaceSquad } from '../race-squad';
import { RacerName, useRacerName } from '../racer-name';
import styles from './lobby.module.css';

const POLICIES = ['random', 'standard', 'expert'] as const;

interface SeatsProps {
  readonly live: LiveRace;
  readonly chapter: RaceChapter;
}

/** Who is here. The host adds house bots and removes racers. */
export function Seats({ live, chapter }: SeatsProps): ReactNode {
  const t = useTranslations('raceRoom.seats');
  const all = useTranslations();
  const nameOf = useRacerName();
  const { me: player } = useSession();
  const { race, me, accept } = live;
  const { id, racers } = race;
  const { run, busy, error } = useTask();
  const [doubtedId, setDoubtedId] = useState<string>();
  const doubted = me?.host && racers.find((racer) => racer.id === doubtedId);
  const { min, max } = (race.kind === 'QUICK' ? QUICK_RACE : RACE_BOUNDS).racers;

  const addBot = (policy: string): void =>
    run(async () => accept((await request(AddRaceBot, { id, policy })).addRaceBot));
  function remove(racer: Racer): void {
    setDoubtedId(undefined);
    run(async () => accept((await request(RemoveRacer, { id, racerId: racer.id })).removeRacer));
  }

  return (
    <Panel
      title={t('title')}
      actions={<b role="status">{t('count', { count: racers.length, max })}</b>}
    >
      <ul className={styles.seats}>
        {racers.map((racer) => (
          <li key={racer.id} aria-current={racer.id === me?.id || undefined}>
            <div>
              <RacerName racer={racer} />
              <span className={styles.marks}>
                <RaceSquad racer={racer} chapter={chapter} />
                {racer.host && <Glyph name="crown" label={t('host')} className="text-warn" />}
                {racer.id === me?.id && all('race.you')}
                {!racer.present && <em>{all('race.state.silent')}</em>}
              </span>
            </div>
            {me?.host && !racer.host && (
              <Button
                tone="quiet"
                size="small"
                aria-label={t('remove', { name: nameOf(racer) })}
                onClick={() => (racer.policy === null ? setDoubtedId(racer.id) : remove(racer))}
              >
                <Glyph name="cross" />
              </Button>
            )}
          </li>
        ))}
        {Array.from({ length: min - racers.length }, (_, index) => (
          <li key={index} className={styles.empty}>
            {t(`empty.${race.kind}`)}
          </li>
        ))}
      </ul>
      {me?.host && racers.length < max && (
        <div className={page.buttons} role="group" aria-label={t('addBot')}>
          {POLICIES.map((policy) => (
            <Button key={policy} size="small" aria-disabled={busy} onClick={() => addBot(policy)}>
              <Glyph name="plus" /> {all(`race.bot.${policy}`)}
            </Button>
          ))}
        </div>
      )}
      {error && <RaceRefused error={error} />}
      {me && player?.guest && !race.startsByItself && (
        <p className="text-note">
          {t.rich('guest', {
            link: (text) => (
              <Link href="/account" target="_blank" prefetch={false}>
                {text}
              </Link>
            ),
          })}
        </p>
      )}
      {doubted && (
        <Dialog
          title={t('remove', { name: nameOf(doubted) })}
          onClose={() => setDoubtedId(undefined)}
          actions={
            <>
              <Button data-autofocus onClick={() => setDoubtedId(undefined)}>
                {all('shell.cancel')}
              </Button>
              <Button tone="danger" onClick={() => remove(doubted)}>
                {t('confirm')}
              </Button>
            </>
          }
        >
          <p>{t('removal')}</p>
        </Dialog>
      )}
    </Panel>
  );
}
