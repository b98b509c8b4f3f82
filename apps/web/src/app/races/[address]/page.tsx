import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { Preloaded } from '@/api/preloaded';
import { BROADCAST_FEATURES } from '@/i18n/messages';
import { PageMessages } from '@/i18n/page-messages';
import { findRace, preloadResults } from '@/race/find-race';
import { racePreviewOf } from '@/race/preview';
import { RACE_CHAPTERS } from '@/race/race-chapters';
import { RacePage } from '@/race/race-page';
import { queryOf, type QueryProps } from '@/shell/page-query';

const RACER_FEATURES = [...BROADCAST_FEATURES, 'racePlay', 'raceRoom'];
/** Within the page's budget. `useRacerMessages` fetches the rest for whoever takes a seat. */
const WATCHER_FEATURES = RACER_FEATURES.filter((name) => name !== 'play' && name !== 'racePlay');

interface Props extends QueryProps {
  readonly params: Promise<{ readonly address: string }>;
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  const hidesOutcome = (await queryOf(props)).get('outcome') === 'hidden';
  return racePreviewOf((await props.params).address, hidesOutcome);
}

export default async function Page(props: Props): Promise<ReactNode> {
  const found = (await findRace((await props.params).address)) ?? notFound();
  const query = await queryOf(props);
  const replays = query.has('replay') || query.has('outcome');
  const answers = replays ? [] : await preloadResults(found);
  const race = found.answer.data?.race;
  const onlyWatches = race && race.status !== 'LOBBY' && (!race.me || answers.length > 0);
  return (
    <PageMessages features={onlyWatches ? WATCHER_FEATURES : RACER_FEATURES}>
      <Preloaded answers={answers}>
        <RacePage address={found.address} chapters={RACE_CHAPTERS} />
      </Preloaded>
    </PageMessages>
  );
}
