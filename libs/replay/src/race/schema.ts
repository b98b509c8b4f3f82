import { CHAPTERS_MAX, FLOORS_PER_CHAPTER, RACER_FATES, RACE_BOUNDS } from '@chaosforge/engine';
import * as z from 'zod';
import { problem, type Problem } from '../problem.js';
import { between, count, explain, hex, name, receipt } from '../schema-parts.js';
import { unsignedReplaySchema } from '../schemas.js';
import { RACE_RECORD_FORMAT, type RaceRecord } from './record.js';

const NAME_CHARS_MAX = 200;

const { racers, shopSeconds } = RACE_BOUNDS;
const place = between(1, racers.max);
const fate = z.enum(RACER_FATES);

const standing = z.strictObject({
  id: name,
  fate,
  place: place.nullable(),
  points: count,
  ticks: count,
  floors: z.array(z.strictObject({ place, points: count })).max(FLOORS_PER_CHAPTER),
});

const recordSchema = z.strictObject({
  kind: z.literal('race'),
  format: z.literal(RACE_RECORD_FORMAT),
  raceId: name,
  terms: z.strictObject({
    ruleset: count,
    chapter: between(1, CHAPTERS_MAX),
    floors: between(1, FLOORS_PER_CHAPTER),
    shopSeconds: between(shopSeconds.min, shopSeconds.max),
  }),
  commonSecret: hex(32),
  racers: z
    .array(z.strictObject({ fate, houseBot: z.boolean(), replay: unsignedReplaySchema }))
    .min(racers.min)
    .max(racers.max),
  standings: z.array(standing).max(racers.max),
  names: z.record(name, z.string().max(NAME_CHARS_MAX)).optional(),
  receipt: receipt.optional(),
});

export function parseRaceRecord(
  json: unknown,
): { ok: true; record: RaceRecord } | Problem<'MALFORMED'> {
  const parsed = recordSchema.safeParse(json);
  return parsed.success
    ? { ok: true, record: parsed.data }
    : problem('MALFORMED', explain(parsed.error, []));
}

export function raceRecordJsonSchema(): object {
  return { title: 'Chaosforge race record', ...z.toJSONSchema(recordSchema) };
}
