import { ListRaces, type ListRacesQuery } from '@chaosforge/client/staff-races';
import { isPlaced } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { useState, type ReactNode } from 'react';
import { byPlace, hasEnded } from '@/race/live-race';
import { raceHref } from '@/race/race-href';
import { roman } from '@/run-view/roman';
import { Segmented } from '@/ui/segmented';
import styles from './admin.module.css';
import { ListPanel, paged, PlayerLink, Row, Tag, useDateTime } from './rows';
import { StaffAction } from './staff-action';

type Race = ListRacesQuery['items'][number];

const FILTERS = ['all', 'open'] as const;

export function Races(): ReactNode {
  const t = useTranslations('admin');
  const [filter, setFilter] = useState<(typeof FILTERS)[number]>('all');
  const choice = (
    <Segmented
      label={t('tab.races')}
      value={filter}
      options={FILTERS.map((value) => ({ value, label: t(`race.filter.${value}`) }))}
      onChange={setFilter}
    />
  );
  const load = paged(ListRaces, { open: filter === 'open' });
  return (
    <ListPanel title={t('tab.races')} actions={choice} filter={filter} load={load}>
      {(race) => <RaceRow key={race.id} race={race} />}
    </ListPanel>
  );
}

function RaceRow({ race }: { readonly race: Race }): ReactNode {
  const t = useTranslations('admin.race');
  const dateTime = useDateTime();
  const name = `${t(`kind.${race.kind}`)} ${race.code ?? ''}`.trim();
  const head = (
    <>
      <Link href={raceHref({ id: race.id })} prefetch={false}>
        {name} · {roman(race.chapter)}
      </Link>
      <Tag tone={hasEnded(race) ? 'dim' : 'good'}>{t(`status.${race.status}`)}</Tag>
    </>
  );
  const racers = (
    <details className={styles.racers}>
      <summary>{t('racers', { count: race.racers.length })}</summary>
      <ul className={styles.rows}>
        {byPlace(race.racers).map((racer) => (
          <RacerRow key={racer.id} race={race} racer={racer} />
        ))}
      </ul>
    </details>
  );
  const host = race.racers.find((racer) => racer.host)?.player;
  const facts = [host && <PlayerLink player={host} />, race.startedAt && dateTime(race.startedAt)];
  return (
    <Row head={head} facts={facts} below={racers}>
      {!hasEnded(race) && (
        <StaffAction name="CANCEL_RACE" tone="danger" target={race.id} subject={name} />
      )}
    </Row>
  );
}

function RacerRow({
  race,
  racer,
}: {
  readonly race: Race;
  readonly racer: Race['racers'][number];
}): ReactNode {
  const t = useTranslations('admin.race');
  const { id, player, policy, fate, place, points } = racer;
  const about = { target: id, subject: player?.name };
  const head = (
    <>
      {policy === null ? <PlayerLink player={player} /> : <Tag>{t('houseBot')}</Tag>}
      {!player && t('deleted')}
      {fate !== 'RACING' && <Tag tone="warn">{t(`fate.${fate}`)}</Tag>}
    </>
  );
  const facts = [
    place !== null && t('result', { place, points }),
    race.startedAt && (
      <Link href={`/runs/${id}`} prefetch={false}>
        {t('run')}
      </Link>
    ),
  ];
  const counts = policy === null && (race.status === 'RACING' || race.status === 'FINISHED');
  return (
    <Row head={head} facts={facts}>
      {counts && isPlaced(fate) && <StaffAction name="DISQUALIFY_RACER" tone="danger" {...about} />}
      {counts && fate === 'DISQUALIFIED' && <StaffAction name="RESTORE_RACER" {...about} />}
    </Row>
  );
}
