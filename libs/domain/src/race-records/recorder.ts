import { isDeepStrictEqual, promisify } from 'node:util';
import { deflate } from 'node:zlib';
import { standingsOf } from '@chaosforge/engine';
import { Clock, Log, rowsOf } from '@chaosforge/platform';
import { raceRecordOf, type RaceRecord } from '@chaosforge/replay';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { lockRemovals } from '../database/locks.js';
import { Signer } from '../keys/signer.js';
import { LockedRace } from '../races/locked-race.js';
import { isHouseBot, type PublicRace } from '../races/public-race.js';
import { RaceStore } from '../races/race-store.js';
import { RaceTransactions } from '../races/race-transactions.js';
import { rateQuickRace } from '../ratings/rate-race.js';
import { runWhere } from '../runs/runs.js';
import { takeDueRecord, type DueRecord } from './due-records.js';

/** Signs the records of finished races, and rates the quick ones. Any number of workers may. */
@Injectable()
export class RaceRecorder {
  constructor(
    private readonly database: DataSource,
    private readonly store: RaceStore,
    private readonly races: RaceTransactions,
    private readonly signer: Signer,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  /** False if none was due. */
  async recordNext(): Promise<boolean> {
    const due = await takeDueRecord(this.database, this.clock.now());
    if (!due) return false;
    const [race] = await this.store.races([due.raceId]);
    const record = race && (await this.recordOf(race));
    if (record && (await this.save(due, record))) this.log.info(due, 'race recorded');
    return true;
  }

  /** Null while a run has not been verified. One that has `FAILED` may yet be, by a retry. */
  private async recordOf(race: PublicRace): Promise<RaceRecord | null> {
    const racers = [];
    let commonSecret = '';
    for (const racer of race.racers) {
      const run = await runWhere(this.database.manager, 'id = $1', racer.id);
      if (!run?.result || !run.commonSecret) return null;
      const { ticket, secret, actions } = run;
      racers.push({ ticket, secret, actions, fate: racer.fate, houseBot: isHouseBot(racer) });
      commonSecret = run.commonSecret;
    }
    const record = raceRecordOf({ raceId: race.id, terms: race, commonSecret, racers });
    if (isDeepStrictEqual(record.standings, standingsOf(race.racers))) return record;
    throw new Error(`The runs of race ${race.id} do not give the standings that are stored.`);
  }

  /** False if another worker was quicker, or the standings have changed meanwhile. */
  private async save({ raceId, revision }: DueRecord, record: RaceRecord): Promise<boolean> {
    const packed = await promisify(deflate)(JSON.stringify(record));
    const receipt = this.signer.signRecord(record);
    let saved = false;
    await this.races.run(async (context) => {
      const { tx } = context;
      await lockRemovals(tx);
      const locked = await LockedRace.lock(context, raceId);
      const [before] = await rowsOf<{ rated: boolean }>(
        tx,
        'SELECT rated FROM race_records WHERE race_id = $1 AND revision = $2 AND due_at IS NOT NULL',
        [raceId, revision],
      );
      if (!before) return locked;
      await tx.query(
        `UPDATE race_records SET due_at = NULL, rated = true, packed = $2, receipt = $3
         WHERE race_id = $1`,
        [raceId, packed, receipt],
      );
      if (!before.rated && locked.race.kind === 'QUICK') await rateQuickRace(locked);
      locked.race.version += 1;
      saved = true;
      return locked;
    });
    return saved;
  }
}
