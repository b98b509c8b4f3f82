import type { Action, BatchKind } from '@chaosforge/engine';
import { drawLabels, keyOfSecret } from '@chaosforge/replay';
import { Injectable } from '@nestjs/common';
import { badInput, found, Refusal } from '../refusals/index.js';
import { compareToLog, logConflict, type Batch } from '../runs/batch.js';
import { playOf } from '../runs/runs.js';
import type { LockedRace } from './locked-race.js';
import { moveOn } from './phases.js';
import type { PublicRace } from './public-race.js';
import { RaceTransactions } from './race-transactions.js';
import type { Racer } from './race.entities.js';
import { assertStatus, wrongStatus } from './refusals.js';
import type { Command } from './rooms.js';
import { commandingRacer } from './seats.js';

/** What a racer does while the race is under way. A house bot plays by the same calls. */
@Injectable()
export class RacePlay {
  constructor(private readonly races: RaceTransactions) {}

  /** The batch must end in a draw. If it is the last that was awaited, the phase closes with it. */
  async commit(command: Command, batch: Batch): Promise<PublicRace> {
    if (batch.actions.at(-1)?.type === 'reroll') {
      throw badInput('A commit ends in fight or bless. Send a reroll with advanceRun.');
    }
    return (await this.play(command, batch, 'commit')).race;
  }

  /** The batch must end in a draw. Gives the reroll's key, which is made from `ownSecret` alone. */
  async reroll(command: Command, batch: Batch, ownSecret: string): Promise<string> {
    if (batch.actions.at(-1)?.type !== 'reroll') {
      throw new Refusal('REFEREED', 'In a race, fight and bless are sent with commitRace.');
    }
    const { log } = await this.play(command, batch, 'reroll');
    const labels = drawLabels(log.slice(0, batch.from + batch.actions.length));
    return keyOfSecret(ownSecret, labels.at(-1) ?? '');
  }

  /** A silent racer is waited for again. */
  resume({ playerId, raceId }: Command): Promise<PublicRace> {
    return this.races.change(raceId, (locked) => {
      const racer = commandingRacer(locked, playerId);
      assertStatus(locked.race, 'RACING');
      racer.silent = false;
    });
  }

  private async play(
    { playerId, raceId }: Command,
    batch: Batch,
    kind: BatchKind,
  ): Promise<{ race: PublicRace; log: readonly Action[] }> {
    let outcome = [] as readonly Action[] | Refusal;
    const race = await this.races.change(raceId, async (locked) => {
      outcome = await playBatch(locked, commandingRacer(locked, playerId), batch, kind);
    });
    if (outcome instanceof Refusal) throw outcome;
    return { race, log: outcome };
  }
}

/**
 * Gives the log, with the batch in it. `from` ties a batch to one phase, as every phase adds to
 * every log. A late batch is refused by a value, not a throw: it still shows that its racer is back.
 */
async function playBatch(
  locked: LockedRace,
  racer: Racer,
  batch: Batch,
  kind: BatchKind,
): Promise<readonly Action[] | Refusal> {
  const { race, context } = locked;
  if (race.startedAt === null) throw wrongStatus(race);
  const log = await logOf(locked, racer);
  const fit = compareToLog(batch, log);
  if (racer.seated) racer.silent = false;
  if (fit === 'repeats') return log;

  assertStatus(race, 'RACING');
  if (!racer.seated)
    throw new Refusal('NOT_SEATED', 'You are out of this race.', { fate: racer.fate });
  if (batch.from < racer.actionCount) {
    const message = 'That phase has closed, and these actions are not in it. Load the run again.';
    const { floor, phase } = race;
    return new Refusal('PHASE_CLOSED', message, { floor, phase, actionCount: log.length });
  }
  if (racer.committed) {
    throw new Refusal('ALREADY_COMMITTED', 'You have committed, and the phase has not yet closed.');
  }
  if (fit === 'conflicts') throw logConflict(log.length);

  context.referee.play(racer, batch.actions, kind);
  if (kind === 'commit') await moveOn(locked);
  return [...log, ...batch.actions];
}

async function logOf(locked: LockedRace, racer: Racer): Promise<readonly Action[]> {
  const { tx, referee } = locked.context;
  if (!racer.seated) return found(await playOf(tx, racer.id), 'run').actions;
  await referee.follow(locked, [racer]);
  return referee.runOf(racer).log;
}
