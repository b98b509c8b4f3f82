import { currentRuleset } from '@chaosforge/content';
import {
  FIRST_STAGE,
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
import type { Replay, RunSecrets } from '@chaosforge/replay';
import { createPolicy, type SimulatedPolicy } from '../policies/index.js';
import type { Policy } from '../policy.js';
import { raceTurnOf, type RaceTurn } from './turn.js';

export interface RaceOrder {
  readonly chapter: number;
  readonly floors: number;
  /** It decides the common secret, and each seat's own secret and dice. */
  readonly seed: string;
  /** By seat. */
  readonly policies: readonly (SimulatedPolicy | Policy)[];
  readonly rules?: Ruleset;
}

export interface PlayedRace {
  /** By seat. */
  readonly racers: readonly { readonly standing: RaceStanding; readonly replay: Replay }[];
}

/** One seat. It holds the secrets, and shows its policy the state alone. */
class Racer {
  readonly log: Action[] = [];
  readonly secrets: RunSecrets;
  state: RunState;
  private readonly policy: Policy;
  private readonly keyOf: (label: string) => string;
  private readonly counter = new DrawCounter();

  constructor(order: RaceOrder, policy: SimulatedPolicy | Policy, seat: number) {
    const { chapter, floors, seed, rules = currentRuleset } = order;
    const ownSeed = `race:${seed}:seat:${seat}`;
    this.policy = typeof policy === 'string' ? createPolicy(policy, ownSeed) : policy;
    const secrets = {
      secret: secretFromText(ownSeed),
      commonSecret: secretFromText(`race:${seed}`),
    };
    const issued = issueTicket({
      ...{ rules, chapter, ...secrets, runId: `run-${seat}`, playerId: `seat-${seat}` },
      mode: 'RACE',
      race: { id: 'simulated', floors },
      setup: this.policy.draft(rules, chapter),
      fatigue: {},
    });
    if (!issued.ok) throw new RangeError(issued.message);
    this.secrets = { ticket: issued.ticket, ...secrets };
    this.keyOf = keyMakerOf(this.secrets);
    this.state = startRun(rules, issued.ticket, this.keyOf(DrawCounter.START));
  }

  /** Rerolls as often as the policy likes, and gives its commit, whose key is not yet drawn. */
  commit(): RaceTurn {
    for (;;) {
      const turn = raceTurnOf(this.policy, this);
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

/** Plays a race as a server does: a phase's key is drawn only when every racer has committed. */
export function playRace(order: RaceOrder): PlayedRace {
  const racers = order.policies.map((policy, seat) => new Racer(order, policy, seat));
  let stage: RaceStage | null = FIRST_STAGE;
  for (; stage; stage = stageAfter(stage, order.floors)) {
    const commits = racers.map((racer) => ({ racer, commit: racer.commit() }));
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
