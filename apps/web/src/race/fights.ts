import type { RunLog } from '@chaosforge/client';
import type { ReadRaceLogsQuery } from '@chaosforge/client/races';
import { rulesetOf } from '@chaosforge/content';
import { isDraw, startRun, step, type GameEvent, type RunState } from '@chaosforge/engine';
import { battleTimelineOf, type BattleTimeline } from '@/battle/battle-timeline';

/** About a frame, so that the stage plays on while rivals' fights are worked out. */
const WORK_MS_MAX = 20;

export type RacerLog = NonNullable<ReadRaceLogsQuery['race']>['racers'][number];

export interface Fight {
  /** The squad as it went in. */
  readonly before: RunState;
  readonly timeline: BattleTimeline;
}

/** How far a log has been played. */
interface Played {
  readonly state: RunState;
  readonly actions: number;
  readonly keys: number;
  readonly fight?: Fight;
}

function startOf({ ticket, keys: [key] }: RunLog): Played | null {
  const rules = rulesetOf(ticket.ruleset);
  return rules && key ? { state: startRun(rules, ticket, key), actions: 0, keys: 1 } : null;
}

/** Plays on to the end of a floor's fight, or of the log. Only its last fight is recorded. */
function playedOn(from: Played, log: RunLog, floor: number): Played {
  const fightsAt = log.actions.flatMap(({ type }, index) => (type === 'fight' ? [index] : []));
  const lastAt = fightsAt.slice(0, floor).at(-1) ?? -1;
  let played = from;
  for (const action of log.actions.slice(from.actions, lastAt + 1)) {
    const { state: before, actions, keys } = played;
    const events: GameEvent[] = [];
    const listener = actions === lastAt ? (event: GameEvent) => void events.push(event) : undefined;
    const next = isDraw(action)
      ? step(before, action, log.keys[keys], listener)
      : step(before, action);
    if (!next.ok) return from;
    const fight = listener && { before, timeline: battleTimelineOf(events) };
    played = {
      state: next.state,
      actions: actions + 1,
      keys: keys + Number(isDraw(action)),
      fight,
    };
  }
  return played;
}

/** A message comes at once in a background tab, where a timer would take a second. */
function yieldToPage(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  }).finally(() => port1.close());
}

/** The racers' fights, played from their logs. Each log is played once, a floor at a time. */
export class Fights {
  private readonly played = new Map<string, Played>();

  /** The fight on that floor, or the last before it of a racer who has left. */
  of(log: RunLog, floor: number): Fight | undefined {
    const { runId } = log.ticket;
    const known = this.played.get(runId);
    const from = known && known.state.outcomes.length <= floor ? known : startOf(log);
    if (!from) return undefined;
    const played = playedOn(from, log, floor);
    this.played.set(runId, played);
    return played.fight;
  }

  /** The same for each racer, by id. */
  async ofAll(racers: readonly RacerLog[], floor: number): Promise<ReadonlyMap<string, Fight>> {
    const fights = new Map<string, Fight>();
    let workingSince = performance.now();
    for (const { id, run } of racers) {
      const fight = run?.ticket && this.of({ ...run, ticket: run.ticket }, floor);
      if (fight) fights.set(id, fight);
      if (performance.now() - workingSince < WORK_MS_MAX) continue;
      await yieldToPage();
      workingSince = performance.now();
    }
    return fights;
  }
}
