import { boardTopics } from '@chaosforge/platform';
import { Injectable } from '@nestjs/common';
import { lockRemovals } from '../database/locks.js';
import { lockPlayer } from '../players/player.entity.js';
import { endRace } from '../races/ending.js';
import { LockedRace } from '../races/locked-race.js';
import { isHouseBot } from '../races/public-race.js';
import { RaceTransactions } from '../races/race-transactions.js';
import { Racer } from '../races/race.entities.js';
import { wrongStatus } from '../races/refusals.js';
import { badInput, found } from '../refusals/index.js';
import { Run } from '../runs/run.entity.js';
import { audit, type AuditContext } from './audit.js';
import { overruleRun, type Overruling } from './overrule-run.js';
import { ruleOn } from './race-rulings.js';
import { upholdReports } from './reports.js';

/** What staff can do to a race or a racer. Each act says whether it changed anything. */
@Injectable()
export class RaceModeration {
  constructor(private readonly races: RaceTransactions) {}

  /** Ends a lobby or a race under way with no result, and closes its room. */
  async cancel(raceId: string, by: AuditContext): Promise<boolean> {
    let changed = false;
    await this.races.change(raceId, async (locked) => {
      const { race, context } = locked;
      if (race.status === 'CANCELLED') return;
      if (race.status === 'FINISHED') throw wrongStatus(race);
      await endRace(locked, 'CANCELLED');
      await audit(context.tx, by, 'CANCEL_RACE', { raceId });
      changed = true;
    });
    return changed;
  }

  /** Disqualifies a racer, and their run if that has been verified, or restores both. */
  async overrule(racerId: string, act: Overruling, by: AuditContext): Promise<boolean> {
    let changed = false;
    await this.races.run(async (context) => {
      const { tx, topics } = context;
      await lockRemovals(tx);
      const { raceId, playerId } = found(await tx.findOneBy(Racer, { id: racerId }), 'racer');
      const player = await lockPlayer(tx, playerId);
      const locked = await LockedRace.lock(context, raceId);
      const racer = found(locked.racerOf(playerId), 'racer');
      if (isHouseBot(racer)) throw badInput('A house bot cannot be disqualified.');
      const disqualifies = act === 'disqualify';
      changed = await ruleOn(locked, racer, 'byModerator', disqualifies);
      if (!changed) return locked;

      const run = await tx.findOneBy(Run, { id: racerId });
      const boardIds = run && (await overruleRun(context, player, run, act));
      for (const topic of boardTopics(boardIds ?? [])) topics.add(topic);
      if (disqualifies) await upholdReports(tx, playerId, { runId: racerId });
      const details = { playerId, raceId, ...(run && { runId: racerId }) };
      await audit(tx, by, disqualifies ? 'DISQUALIFY' : 'RESTORE', details);
      return locked;
    });
    return changed;
  }
}
