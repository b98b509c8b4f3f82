import { promisify } from 'node:util';
import { inflate } from 'node:zlib';
import { isId, rowsOf } from '@chaosforge/platform';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { RaceStatus } from '../races/race.entities.js';
import { found, Refusal } from '../refusals/index.js';
import type { RaceRecordRow } from './race-record.entity.js';

const NO_RECORD = {
  LOBBY: 'The race has not started.',
  RACING: 'A race has no record until it has finished.',
  FINISHED: 'The record is being made. Try again in a moment.',
  CANCELLED: 'A race that was cancelled has no record.',
} as const satisfies Record<RaceStatus, string>;

type Stored = Pick<RaceRecordRow, 'packed' | 'receipt'> & {
  status: RaceStatus;
  names: Record<string, string> | null;
};

@Injectable()
export class RaceRecordStore {
  constructor(private readonly database: DataSource) {}

  /** Those of the races whose records are ready. */
  recorded(raceIds: readonly string[]): Promise<{ raceId: string }[]> {
    return rowsOf(
      this.database,
      'SELECT race_id AS "raceId" FROM race_records WHERE race_id = ANY($1) AND receipt IS NOT NULL',
      [raceIds],
    );
  }

  /** The record as JSON, with the names that its players have today. */
  async file(raceId: string): Promise<Buffer> {
    const [row] = await rowsOf<Stored>(
      this.database,
      `SELECT status, packed, receipt, (
         SELECT json_strip_nulls(json_object_agg(id, (SELECT name FROM players WHERE id = player_id)))
         FROM racers WHERE race_id = $1) AS names
       FROM races LEFT JOIN race_records ON race_id = $1 WHERE id = $1`,
      [isId(raceId) ? raceId : null],
    );
    const { status, packed, receipt, names } = found(row, 'race');
    if (!packed) {
      const advice = status === 'FINISHED' && { retryable: true, retryAfterSeconds: 1 };
      throw new Refusal('NO_RECORD', NO_RECORD[status], { status, ...advice });
    }
    // It may take megabytes, so the two unsigned keys are added without parsing it.
    const signed = await promisify(inflate)(packed);
    const rest = JSON.stringify({ names, receipt }).replace('{', ',');
    return Buffer.concat([signed.subarray(0, -1), Buffer.from(rest)]);
  }
}
