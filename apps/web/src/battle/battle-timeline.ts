import { isBattleEvent } from '@chaosforge/engine';
import type {
  BattleEvent,
  BattleVerdict,
  GameEvent,
  RunEvent,
  Status,
  UnitView,
} from '@chaosforge/engine';
import { OPENING_TICKS } from './opening';

/** The ticks after the last blow, for breakage and condensation. */
const AFTERMATH_TICKS = 52;
const BARE_AFTERMATH_TICKS = 24;

/** Where each kind of fighter has its name and its picture. */
export const KINDS = { member: 'position', chimera: 'chimera', monster: 'monster' } as const;

/** An event at a time of its own: those of one tick are spread over it, in their order. */
export interface TimedEvent<Event extends BattleEvent = BattleEvent> {
  readonly at: number;
  readonly event: Event;
}

/** A fighter's state from `at` until the next change. */
export interface FighterState {
  readonly at: number;
  readonly hp: number;
  readonly barrier: number;
  /** The tick on which each ends. */
  readonly statuses: Readonly<Partial<Record<Status, number>>>;
  /** The same for each jammed item, by uid. */
  readonly jams: Readonly<Record<number, number>>;
  readonly echo: { readonly from: number; readonly until: number } | null;
  readonly phaseTwoAt: number | null;
  readonly fellAt: number | null;
}

export interface Fighter extends UnitView {
  readonly enteredAt: number;
  readonly states: readonly [FighterState, ...FighterState[]];
}

/** A battle laid out in time, so that any moment of it can be looked up. Times are in ticks. */
export interface BattleTimeline {
  readonly timedEvents: readonly TimedEvent[];
  /** Indexed by unit. The summoned are here from the start, with the time at which they enter. */
  readonly fighters: readonly Fighter[];
  readonly aftermath: readonly RunEvent[];
  readonly verdict: BattleVerdict;
  readonly start: number;
  readonly decidedAt: number;
  readonly end: number;
}

type FighterRecords = (Fighter & { states: [FighterState, ...FighterState[]] })[];

export function battleTimelineOf(events: readonly GameEvent[]): BattleTimeline {
  const timedEvents = timedEventsOf(events.filter(isBattleEvent));
  const last = timedEvents.at(-1);
  if (last?.event.type !== 'end') throw new RangeError('These events hold no finished battle.');
  const fighters: FighterRecords = [];
  for (const timedEvent of timedEvents) record(fighters, timedEvent);
  const aftermath = events.filter((event): event is RunEvent => !isBattleEvent(event));
  const eventful = aftermath.some(({ type }) => type === 'break' || type === 'condense');
  return {
    timedEvents,
    fighters,
    aftermath,
    verdict: last.event.verdict,
    start: -OPENING_TICKS,
    decidedAt: last.at,
    end: last.event.tick + (eventful ? AFTERMATH_TICKS : BARE_AFTERMATH_TICKS),
  };
}

function timedEventsOf(events: readonly BattleEvent[]): TimedEvent[] {
  const counts = new Map<number, number>();
  const ranked = events.map((event) => {
    const rank = counts.get(event.tick) ?? 0;
    counts.set(event.tick, rank + 1);
    return { event, rank };
  });
  return ranked.map(({ event, rank }) => ({
    at: event.tick + rank / (counts.get(event.tick) ?? 1),
    event,
  }));
}

function entering(view: UnitView, at: number): FighterRecords[number] {
  const whole = { at, hp: view.hpMax, barrier: 0, statuses: {}, jams: {} };
  const states: [FighterState] = [{ ...whole, echo: null, phaseTwoAt: null, fellAt: null }];
  return { ...view, enteredAt: at, states };
}

function record(fighters: FighterRecords, { at, event }: TimedEvent): void {
  if (event.type === 'begin') {
    fighters.push(...event.units.map((view) => entering(view, -OPENING_TICKS)));
  } else if (event.type === 'summon') {
    fighters.push(entering(event.unit, at));
  } else if ('target' in event || 'unit' in event) {
    const states = fighters['target' in event ? event.target : event.unit]?.states;
    const before = states?.at(-1);
    if (before) states?.push({ ...before, ...changeOf(before, { at, event }), at });
  }
}

function changeOf(before: FighterState, { at, event }: TimedEvent): Partial<FighterState> {
  const { statuses, jams, echo } = before;
  switch (event.type) {
    case 'hit':
      return { hp: event.hp, barrier: event.barrier };
    case 'heal':
    case 'revive':
      return { hp: event.hp };
    case 'barrier':
      return { barrier: event.barrier };
    case 'status':
      return { statuses: { ...statuses, [event.status]: event.untilTick ?? Infinity } };
    case 'cleanse':
      return { statuses: { ...statuses, burn: 0, poison: 0, slow: 0, sunder: 0 }, jams: {} };
    case 'jam': {
      const until = (item: number): number => Math.max(jams[item] ?? 0, event.untilTick);
      return { jams: { ...jams, ...Object.fromEntries(event.items.map((i) => [i, until(i)])) } };
    }
    case 'echo':
      return { echo: { from: echo && at < echo.until ? echo.from : at, until: event.untilTick } };
    case 'phaseTwo':
      return { phaseTwoAt: at };
    case 'fall':
      return { fellAt: at };
    default:
      return {};
  }
}

/** How many entries of a list in order of time have come by `time`. */
export function countUntil(list: readonly { readonly at: number }[], time: number): number {
  let [low, high] = [0, list.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((list[middle]?.at ?? Infinity) <= time) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function fighterStateAt({ states }: Fighter, time: number): FighterState {
  return states[countUntil(states, time) - 1] ?? states[0];
}

/** The events after `from`, up to and including `to`. */
export function eventsBetween(
  { timedEvents }: BattleTimeline,
  from: number,
  to: number,
): readonly TimedEvent[] {
  return timedEvents.slice(countUntil(timedEvents, from), countUntil(timedEvents, to));
}

export function isSquad({ kind }: UnitView): boolean {
  return kind !== 'monster';
}

/** The share of their full HP that the members, or the monsters who have entered, have left. */
export function healthAt(
  timeline: BattleTimeline,
  kind: 'member' | 'monster',
  time: number,
): number {
  let [left, full] = [0, 0];
  for (const fighter of timeline.fighters) {
    if (fighter.kind !== kind || fighter.enteredAt > time) continue;
    left += fighterStateAt(fighter, time).hp;
    full += fighter.hpMax;
  }
  return full === 0 ? 0 : left / full;
}
