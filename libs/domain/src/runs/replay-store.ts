import { isId } from '@chaosforge/platform';
import { replayOf, type KeyList, type Replay } from '@chaosforge/replay';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { keyListOf } from '../keys/signing-keys.js';
import { notErased } from '../players/erasures.js';
import { found } from '../refusals/index.js';
import { hasReplay, hasReplayForStaff, noReplay } from './disclosure.js';
import { runsWithLogs } from './runs.js';

/** All that it takes to check a run without trusting this server. */
@Injectable()
export class ReplayStore {
  constructor(private readonly database: DataSource) {}

  async replay(
    id: string,
    isStaff: () => Promise<boolean>,
  ): Promise<{ replay: Replay; staffOnly: boolean }> {
    const query = runsWithLogs(this.database.manager).where({ id }).andWhere(notErased('run'));
    const run = found(isId(id) ? await query.getOne() : null, 'run');
    const mayWatch = hasReplay(run) || (hasReplayForStaff(run) && (await isStaff()));
    if (!mayWatch || !run.result) throw noReplay(run);
    // The server does not vouch for a disqualified run.
    const receipt = hasReplay(run) ? (run.receipt ?? undefined) : undefined;
    return { replay: { ...replayOf(run, run.result), receipt }, staffOnly: !hasReplay(run) };
  }

  keys(): Promise<KeyList> {
    return keyListOf(this.database);
  }
}
