import { rulesetOf } from '@chaosforge/content';
import { isDraw, startRun, step } from '@chaosforge/engine';
import type { Action, GameEvent, RunState, Ticket } from '@chaosforge/engine';
import { DrawCounter, drawKeys, drawLabels, keyMakerOf, ticketFault } from '@chaosforge/replay';
import type { Replay } from '@chaosforge/replay';
import { countUntil, battleTimelineOf, type BattleTimeline } from '../battle/battle-timeline';

/** How long a scene stays, in ticks. A draw brings more to look at than a move does. */
const TICKS = { move: 14, draw: 44, verdict: 36 };

interface Timed {
  /** When it begins, in ticks from the start of the run. */
  readonly at: number;
  readonly ticks: number;
  /** How many actions have been played. During a battle, that leaves out its `fight`. */
  readonly played: number;
  readonly state: RunState;
}

/** The run as it stands between two actions. */
interface TableScene extends Timed {
  readonly kind: 'table';
  /** What led to it, and from what. The opening scene has none. */
  readonly move: { readonly action: Action; readonly before: RunState } | null;
}

export interface BattleScene extends Timed {
  readonly kind: 'battle';
  readonly timeline: BattleTimeline;
  readonly after: RunState;
}

export type Scene = TableScene | BattleScene;

/** A run on one timeline. Every state is kept, so a seek simulates nothing. */
export interface RunTimeline {
  readonly ticket: Ticket;
  /** Null while the run is live, and its secret unknown. */
  readonly replay: Replay | null;
  readonly scenes: readonly [TableScene, ...Scene[]];
  readonly battles: readonly BattleScene[];
  readonly last: TableScene;
  /** The index of an illegal action, at which the timeline stops. */
  readonly illegalAction: number | null;
}

export type Unplayable = 'UNKNOWN_RULESET' | 'BAD_TICKET';

/** A run as it stands after its first draw. */
export function startTimeline(ticket: Ticket, key: string): RunTimeline | Unplayable {
  const rules = rulesetOf(ticket.ruleset);
  if (!rules) return 'UNKNOWN_RULESET';
  if (ticketFault(rules, ticket) !== null) return 'BAD_TICKET';
  const state = startRun(rules, ticket, key);
  const last: TableScene = {
    kind: 'table',
    at: 0,
    ticks: TICKS.draw,
    played: 0,
    state,
    move: null,
  };
  return { ticket, replay: null, scenes: [last], battles: [], last, illegalAction: null };
}

/**
 * The timeline with more actions played. `keys` are those of the draws among them. The scenes that it
 * had stay the very same, so that whatever is showing one is not disturbed.
 */
export function extended(
  runTimeline: RunTimeline,
  actions: readonly Action[],
  keys: readonly string[],
): RunTimeline {
  const scenes: [TableScene, ...Scene[]] = [...runTimeline.scenes];
  let { last, illegalAction } = runTimeline;
  let draws = 0;
  for (const action of illegalAction === null ? actions : []) {
    const { state: before, played } = last;
    const events: GameEvent[] = [];
    const next = step(before, action, isDraw(action) ? keys[draws++] : '', (event) =>
      events.push(event),
    );
    if (!next.ok) {
      illegalAction = played;
      break;
    }
    let at = last.at + last.ticks;
    if (action.type === 'fight') {
      const timeline = battleTimelineOf(events);
      const ticks = timeline.end - timeline.start + TICKS.verdict;
      scenes.push({
        kind: 'battle',
        at,
        ticks,
        played,
        state: before,
        timeline,
        after: next.state,
      });
      at += ticks;
    }
    const ticks = isDraw(action) ? TICKS.draw : TICKS.move;
    last = {
      kind: 'table',
      at,
      ticks,
      played: played + 1,
      state: next.state,
      move: { action, before },
    };
    scenes.push(last);
  }
  const battles = scenes.filter((scene) => scene.kind === 'battle');
  return { ...runTimeline, scenes, battles, last, illegalAction };
}

/** The timeline played on to the end of its run's replay. */
export function completed(runTimeline: RunTimeline, replay: Replay): RunTimeline {
  const { played } = runTimeline.last;
  const drawn = drawLabels(replay.actions.slice(0, played)).length;
  const keys = drawKeys(replay, replay.actions).slice(drawn);
  return { ...extended(runTimeline, replay.actions.slice(played), keys), replay };
}

export function runTimelineOf(replay: Replay): RunTimeline | Unplayable {
  const runTimeline = startTimeline(replay.ticket, keyMakerOf(replay)(DrawCounter.START));
  return typeof runTimeline === 'string' ? runTimeline : completed(runTimeline, replay);
}

export function sceneAt({ scenes }: RunTimeline, time: number): Scene {
  return scenes[countUntil(scenes, time) - 1] ?? scenes[0];
}

/** Sums of fractions can come out just short of the time of the event that they were made from. */
const EPSILON = 1e-6;

/** Converts a time in the run to a time in this battle. */
export function battleTimeOf({ at, timeline }: BattleScene, time: number): number {
  return Math.min(Math.max(time - at + timeline.start + EPSILON, timeline.start), timeline.end);
}

export function runTimeOf({ at, timeline }: BattleScene, battleTime: number): number {
  return at + battleTime - timeline.start;
}

/** Names a moment by its place in the log, so that a link outlasts any change to how long scenes stay. */
export function queryOf(runTimeline: RunTimeline, time: number): URLSearchParams {
  const scene = sceneAt(runTimeline, time);
  const query = new URLSearchParams({ action: String(scene.played) });
  if (scene.kind === 'battle') {
    query.set('tick', String(Math.ceil(battleTimeOf(scene, time) * 1000 - 0.01) / 1000));
  }
  return query;
}

/** The time that a link names, or null if it names no moment of this run. */
export function timeOf(runTimeline: RunTimeline, query: URLSearchParams): number | null {
  const [action, tick] = ['action', 'tick'].map((name) => Number.parseFloat(query.get(name) ?? ''));
  const [table, battle] = runTimeline.scenes.filter(({ played }) => played === action);
  if (battle?.kind !== 'battle' || tick === undefined || Number.isNaN(tick))
    return table?.at ?? null;
  return runTimeOf(battle, Math.min(Math.max(tick, battle.timeline.start), battle.timeline.end));
}
