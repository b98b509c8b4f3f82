import { ReadRacerIds, ReadRunLog } from '@chaosforge/client/live';
import type { Replay } from '@chaosforge/replay';
import { request } from '../api/request';
import { extended, runTimelineOf, startTimeline, type BattleScene } from '../theatre/run-timeline';
import type { Fought } from './battle-picker';
import type { Feature } from './features';

/** The expert policy's Practice run on the seed "forge". It is of ruleset 1, which never changes. */
async function exhibition(): Promise<readonly BattleScene[]> {
  const { default: replay } = await import('./exhibition.json');
  const runTimeline = runTimelineOf(replay as Replay);
  return typeof runTimeline === 'string' ? [] : runTimeline.battles;
}

/** By the log and not the replay file, so that one way serves a run that is live and one that is not. */
async function battlesOfRun(id: string): Promise<readonly BattleScene[]> {
  const { run } = await request(ReadRunLog, { id });
  const [first, ...keys] = run?.keys ?? [];
  if (!run || !first) return [];
  const start = startTimeline(run.ticket, first);
  return typeof start === 'string' ? [] : extended(start, run.actions, keys).battles;
}

export async function loadBattles(feature: Feature | null): Promise<Fought> {
  if (!feature) return { battles: await exhibition() };
  const { kind, id, name } = feature;
  if (kind === 'run') return { name, battles: await battlesOfRun(id) };
  const { race } = await request(ReadRacerIds, { id });
  const leader = race?.racers.find(({ place }) => place === 1);
  return { name: leader?.player?.name, battles: leader ? await battlesOfRun(leader.id) : [] };
}
