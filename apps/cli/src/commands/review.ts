import {
  RACE_RECORD_BYTES_MAX,
  checkRaceRecord,
  checkReplay,
  drawKeys,
  readReplayOrRecord,
} from '@chaosforge/replay';
import type { Replay } from '@chaosforge/replay';
import { reviewRun, type Review } from '@chaosforge/review';
import { Failure, statusOfCheck } from '../exit.js';
import { readBounded } from '../files.js';
import { describeReview } from '../review-text.js';
import type { Terminal } from '../terminal.js';

export async function run(_: unknown, terminal: Terminal, [file = '']: string[]): Promise<void> {
  for (const replay of await replaysIn(file)) {
    const { ticket, actions } = replay;
    const review = reviewRun({ ticket, actions, keys: drawKeys(replay, actions) });
    terminal.print({ runId: ticket.runId, ...asJson(review) }, describeReview(ticket, review));
  }
}

/** The file's run, or each of a race's. A false file has no review. */
async function replaysIn(file: string): Promise<Replay[]> {
  const read = readReplayOrRecord(await readBounded(file, RACE_RECORD_BYTES_MAX));
  if (!read.ok) throw new Failure(`${file}: ${read.message}`);
  const { code, reason } =
    'record' in read ? checkRaceRecord(read.record) : checkReplay(read.replay);
  if (reason !== null) throw new Failure(`${file}: ${reason}`, statusOfCheck(code));
  return 'record' in read ? read.record.racers.map(({ replay }) => replay) : [read.replay];
}

function asJson({ floors, mistakes, defeat }: Review): object {
  const actionIndex = floors.at(-1)?.actionIndex;
  return {
    floors,
    mistakes: mistakes.map(({ floor }) => floor),
    rescue: defeat?.rescue ? { actionIndex, ...defeat.rescue } : null,
  };
}
