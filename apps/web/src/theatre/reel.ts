import { rulesetOf } from '@chaosforge/content';
import { isDraw } from '@chaosforge/engine';
import type { Action, GameEvent, RunState } from '@chaosforge/engine';
import { simulate, ticketFault } from '@chaosforge/replay';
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

/** A whole run on one timeline. Every state is kept, so a seek simulates nothing. */
export interface Reel {
  readonly replay: Replay;
  readonly scenes: readonly [TableScene, ...Scene[]];
  readonly battles: readonly BattleScene[];
  readonly last: TableScene;
  /** The index of an illegal action, at which the reel stops. */
  readonly illegalAction: number | null;
}

export type Unplayable = 'UNKNOWN_RULESET' | 'BAD_TICKET';

export function reelOf(replay: Replay): Reel | Unplayable {
  const { ticket, secret, actions } = replay;
  const rules = rulesetOf(ticket.ruleset);
  if (!rules) return 'UNKNOWN_RULESET';
  if (ticketFault(rules, ticket) !== null) return 'BAD_TICKET';

  const steps: { state: RunState; events: GameEvent[] }[] = [];
  const heard: GameEvent[] = [];
  const run = simulate(ticket, secret, actions, {
    onEvent: (event) => heard.push(event),
    onState: (state) => steps.push({ state, events: heard.splice(0) }),
  });
  const [opening, ...rest] = steps;
  if (!opening) return 'BAD_TICKET';

  let last: TableScene = {
    kind: 'table',
    at: 0,
    ticks: TICKS.draw,
    played: 0,
    state: opening.state,
    move: null,
  };
  const scenes: [TableScene, ...Scene[]] = [last];
  for (const [index, action] of actions.entries()) {
    const next = rest[index];
    if (!next) break;
    const before = last.state;
    let at = last.at + last.ticks;
    if (action.type === 'fight') {
      const film = filmOf(next.events);
      const ticks = film.end - film.start + TICKS.verdict;
      scenes.push({
        kind: 'battle',
        at,
        ticks,
        played: index,
        state: before,
        film,
        after: next.state,
      });
      at += ticks;
    }
    const ticks = isDraw(action) ? TICKS.draw : TICKS.move;
    last = {
      kind: 'table',
      at,
      ticks,
      played: index + 1,
      state: next.state,
      move: { action, before },
    };
    scenes.push(last);
  }
  const battles = scenes.filter((scene) => scene.kind === 'battle');
  return { replay, scenes, battles, last, illegalAction: run.ok ? null : run.actionIndex };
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
