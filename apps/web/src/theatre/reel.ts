import { rulesetOf } from '@chaosforge/content';
import { isDraw, startRun, step } from '@chaosforge/engine';
import type { Action, GameEvent, RunState, Ticket } from '@chaosforge/engine';
import { DrawCounter, drawKey, drawKeys, drawLabels, ticketFault } from '@chaosforge/replay';
import type { Replay } from '@chaosforge/replay';
import { countUntil, filmOf } from '../battle/film';
import type { Film } from '../battle/film';

/** How long a scene stays, in ticks. A draw brings more to look at than a move does. */
const TICKS = { move: 14, draw: 44, verdict: 36 };

interface Timed {
  /** When it begins, in ticks from the start of the reel. */
  readonly at: number;
  readonly ticks: number;
  /** How many actions have been played. During a battle, that leaves out its `fight`. */
  readonly played: number;
  readonly state: RunState;
}

/** The run as it stands between two actions. */
export interface TableScene extends Timed {
  readonly kind: 'table';
  /** What led to it, and from what. The opening scene has none. */
  readonly move: { readonly action: Action; readonly before: RunState } | null;
}

export interface BattleScene extends Timed {
  readonly kind: 'battle';
  readonly film: Film;
  readonly after: RunState;
}

export type Scene = TableScene | BattleScene;

/** A run on one timeline. Every state is kept, so a seek simulates nothing. */
export interface Reel {
  readonly ticket: Ticket;
  /** Null while the run is live, and its secret unknown. */
  readonly replay: Replay | null;
  readonly scenes: readonly [TableScene, ...Scene[]];
  readonly battles: readonly BattleScene[];
  readonly last: TableScene;
  /** The index of an illegal action, at which the reel stops. */
  readonly illegalAction: number | null;
}

export type Unplayable = 'UNKNOWN_RULESET' | 'BAD_TICKET';

/** A run as it stands after its first draw. */
export function openReel(ticket: Ticket, key: string): Reel | Unplayable {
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
 * The reel with more actions played. `keys` are those of the draws among them. The scenes that it
 * had stay the very same, so that whatever is showing one is not disturbed.
 */
export function extended(reel: Reel, actions: readonly Action[], keys: readonly string[]): Reel {
  const scenes: [TableScene, ...Scene[]] = [...reel.scenes];
  let { last, illegalAction } = reel;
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
      const film = filmOf(events);
      const ticks = film.end - film.start + TICKS.verdict;
      scenes.push({ kind: 'battle', at, ticks, played, state: before, film, after: next.state });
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
  return { ...reel, scenes, battles, last, illegalAction };
}

/** The reel played on to the end of its run's replay. */
export function completed(reel: Reel, replay: Replay): Reel {
  const { played } = reel.last;
  const drawn = drawLabels(replay.actions.slice(0, played)).length;
  const keys = drawKeys(replay.secret, replay.actions).slice(drawn);
  return { ...extended(reel, replay.actions.slice(played), keys), replay };
}

export function reelOf(replay: Replay): Reel | Unplayable {
  const reel = openReel(replay.ticket, drawKey(replay.secret, DrawCounter.START));
  return typeof reel === 'string' ? reel : completed(reel, replay);
}

export function sceneAt({ scenes }: Reel, time: number): Scene {
  return scenes[countUntil(scenes, time) - 1] ?? scenes[0];
}

/** Sums of fractions can come out a hair short of the beat that they were made from. */
const HAIR = 1e-6;

/** A battle's own time, at a time of the reel. */
export function filmTimeOf({ at, film }: BattleScene, time: number): number {
  return Math.min(Math.max(time - at + film.start + HAIR, film.start), film.end);
}

export function reelTimeOf({ at, film }: BattleScene, filmTime: number): number {
  return at + filmTime - film.start;
}

/** Names a moment by the log, so that a link outlasts any change to how long scenes stay. */
export function queryOf(reel: Reel, time: number): URLSearchParams {
  const scene = sceneAt(reel, time);
  const query = new URLSearchParams({ action: String(scene.played) });
  if (scene.kind === 'battle') {
    query.set('tick', String(Math.ceil(filmTimeOf(scene, time) * 1000 - 0.01) / 1000));
  }
  return query;
}

/** The time that a link names, or null if it names no moment of this run. */
export function timeOf(reel: Reel, query: URLSearchParams): number | null {
  const [action, tick] = ['action', 'tick'].map((name) => Number.parseFloat(query.get(name) ?? ''));
  const [table, battle] = reel.scenes.filter(({ played }) => played === action);
  if (battle?.kind !== 'battle' || tick === undefined || Number.isNaN(tick))
    return table?.at ?? null;
  return reelTimeOf(battle, Math.min(Math.max(tick, battle.film.start), battle.film.end));
}
