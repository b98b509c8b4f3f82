import { currentRuleset } from '@chaosforge/content';
import {
  FIRST_STAGE,
  entryAt,
  entryWithId,
  resultOf,
  stageAfter,
  standingsOf,
  startRun,
  step,
} from '@chaosforge/engine';
import type { Action, RaceStage, RaceStanding, Ruleset, RunState } from '@chaosforge/engine';
import {
  DrawCounter,
  closingLabelOf,
  issueTicket,
  keyMakerOf,
  replayOf,
  secretFromText,
} from '@chaosforge/replay';
import type { Replay, RunSecrets, Setup } from '@chaosforge/replay';
import { playGame, playGameAsync, type Game } from '../game.js';
import { createPolicy, type SimulatedPolicy } from '../policies/index.js';
import type { AsyncPolicy, Policy, PolicyMaker } from '../policy.js';
import { raceTurnFrom, type RaceTurn } from './turn.js';

export interface RaceOrder<Player = SimulatedPolicy | Policy> {
  readonly chapter: number;
  readonly floors: number;
  /** It decides the common secret, and each seat's own secret and dice. */
  readonly seed: string;
  /** By seat. */
  readonly policies: readonly Player[];
  readonly rules?: Ruleset;
}

export interface PlayedRace {
  /** By seat. */
  readonly racers: readonly { readonly standing: RaceStanding; readonly replay: Replay }[];
}

interface Entrant {
  readonly name: string;
  readonly setup: Setup;
}

const seedOfSeat = (seed: string, seat: number): string => `race:${seed}:seat:${seat}`;

/** One seat. It holds the secrets, and shows its policy the state alone. */
class Racer {
  readonly log: Action[] = [];
  readonly secrets: RunSecrets;
  state: RunState;
  private readonly keyOf: (label: string) => string;
  private readonly counter = new DrawCounter();

  constructor(
    order: RaceOrder<unknown>,
    private readonly entrant: Entrant,
    private readonly seat: number,
  ) {
    const { chapter, floors, seed, rules = currentRuleset } = order;
    const secrets = {
      secret: secretFromText(seedOfSeat(seed, seat)),
      commonSecret: secretFromText(`race:${seed}`),
    };
    const issued = issueTicket({
      ...{ rules, chapter, ...secrets, runId: `run-${seat}`, playerId: `seat-${seat}` },
      mode: 'RACE',
      race: { id: 'simulated', floors },
      setup: entrant.setup,
      fatigue: {},
    });
    if (!issued.ok) throw new RangeError(issued.message);
    this.secrets = { ticket: issued.ticket, ...secrets };
    this.keyOf = keyMakerOf(this.secrets);
    this.state = startRun(rules, issued.ticket, this.keyOf(DrawCounter.START));
  }

  /** Rerolls as often as the policy likes, and gives its commit, whose key is not yet drawn. */
  *commit(): Game<RaceTurn> {
    for (;;) {
      const wanted = yield { seat: this.seat, state: this.state };
      const turn = raceTurnFrom(this.entrant.name, this, wanted);
      this.log.push(...turn.actions);
      const label = this.counter.next(turn.draw);
      if (turn.kind === 'commit' || label === null) return turn;
      this.draw(turn, label);
    }
  }

  draw({ state, draw }: RaceTurn, label: string): void {
    const next = step(state, draw, this.keyOf(label));
    if (!next.ok) throw new Error(`The referee allowed a ${draw.type} that is ${next.refusal}.`);
    this.state = next.state;
  }
}

export function playRace(order: RaceOrder): PlayedRace {
  const { chapter, seed, rules = currentRuleset } = order;
  const policies = order.policies.map((policy, seat) =>
    typeof policy === 'string' ? createPolicy(policy, seedOfSeat(seed, seat)) : policy,
  );
  const entrants = policies.map((one) => ({ name: one.name, setup: one.draft(rules, chapter) }));
  return playGame(raceGame(order, entrants), policies);
}

/** `playRace` for policies that may take their time. */
export async function playRaceAsync(order: RaceOrder<PolicyMaker>): Promise<PlayedRace> {
  const { chapter, seed, rules = currentRuleset } = order;
  const policies: AsyncPolicy[] = [];
  const entrants: Entrant[] = [];
  try {
    for (const [seat, make] of order.policies.entries()) {
      const policy = await make(seedOfSeat(seed, seat));
      policies.push(policy);
      entrants.push({ name: policy.name, setup: await policy.draft(rules, chapter) });
    }
    const race = await playGameAsync(raceGame(order, entrants), policies);
    for (const [seat, { standing, replay }] of race.racers.entries()) {
      const { place, points } = standing;
      await entryAt(policies, seat).end?.({ ...replay.result, place, points });
    }
    return race;
  } finally {
    for (const policy of policies) await policy.close?.();
  }
}

/** Plays a race as a server does: a phase's key is drawn only when every racer has committed. */
function* raceGame(order: RaceOrder<unknown>, entrants: readonly Entrant[]): Game<PlayedRace> {
  const racers = entrants.map((entrant, seat) => new Racer(order, entrant, seat));
  let stage: RaceStage | null = FIRST_STAGE;
  for (; stage; stage = stageAfter(stage, order.floors)) {
    const commits = [];
    for (const racer of racers) commits.push({ racer, commit: yield* racer.commit() });
    for (const { racer, commit } of commits) racer.draw(commit, closingLabelOf(stage));
  }
  const standings = standingsOf(
    racers.map(({ state }) => ({
      id: state.ticket.runId,
      fate: 'RACING',
      outcomes: state.outcomes,
    })),
  );
  return {
    racers: racers.map(({ secrets, log, state }) => ({
      standing: entryWithId(standings, state.ticket.runId),
      replay: replayOf({ ...secrets, actions: log }, resultOf(state)),
    })),
  };
}
