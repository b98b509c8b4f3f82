import { rowsOf, selectionOf } from '@chaosforge/platform';
import { requestRecord } from '../race-records/due-records.js';
import { handOver } from '../races/host.js';
import { leave } from '../races/leaving.js';
import type { LockedRace } from '../races/locked-race.js';
import type { Racer } from '../races/race.entities.js';
import { countChanges } from '../ratings/rate-race.js';
import { RaceRuling } from './moderation.entities.js';

/**
 * Sets or lifts one ground for a racer's disqualification, and redoes what follows from the
 * standings. One who is taken out of a race under way stays out, as one who left. False if nothing
 * changed. The caller holds the removal lock.
 */
export async function ruleOn(
  locked: LockedRace,
  racer: Racer,
  ground: 'byModerator' | 'byBan',
  holds: boolean,
): Promise<boolean> {
  const { race, context } = locked;
  const { tx } = context;
  const [held] = await rowsOf<RaceRuling>(
    tx,
    `SELECT ${selectionOf(tx, RaceRuling)} FROM race_rulings WHERE racer_id = $1`,
    [racer.id],
  );
  if ((held?.[ground] ?? false) === holds) return false;
  if (!held) await leave(locked, racer);
  // A lobby has no standings, and keeps nothing of one who has left it.
  if (!locked.racers.includes(racer)) return true;

  const { fate = racer.fate, byModerator = false, byBan = false } = held ?? {};
  const ruling = { racerId: racer.id, fate, byModerator, byBan, [ground]: holds };
  const stands = ruling.byModerator || ruling.byBan;
  await (stands ? tx.upsert(RaceRuling, ruling, ['racerId']) : tx.delete(RaceRuling, racer.id));
  if (held && stands) return true;

  racer.fate = stands ? 'DISQUALIFIED' : ruling.fate;
  handOver(locked);
  if (race.status === 'FINISHED') {
    await countChanges(locked);
    await requestRecord(tx, race.id, context.now);
  }
  return true;
}
