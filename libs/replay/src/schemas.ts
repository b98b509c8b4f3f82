import {
  CHAPTERS_MAX,
  COMMON_DRAWS,
  COSMETIC_KINDS,
  FATIGUE_FRESH,
  FLOORS_PER_CHAPTER,
  GRID_HEIGHT,
  GRID_WIDTH,
  ALL_MODES,
  MODES,
  POSITIONS,
  ROWS,
  SQUAD_SIZE_MAX,
  TIERS,
} from '@chaosforge/engine';
import type { Action, RunResult } from '@chaosforge/engine';
import * as z from 'zod';
import { ACTIONS_PER_RUN_MAX } from './limits.js';
import { problem, type Problem } from './problem.js';
import type { PublicKey, Replay, ReplayFormat } from './replay.js';
import { INT_MAX, between, count, explain, hex, name, receipt } from './schema-parts.js';

const uid = between(1, 65_535);
const place = between(0, 255);
const member = between(0, SQUAD_SIZE_MAX - 1);
const point = { x: between(0, GRID_WIDTH - 1), y: between(0, GRID_HEIGHT - 1) };
const pose = { ...point, turns: z.literal([0, 1, 2, 3]) };
const to = z.strictObject({ member, ...pose }).optional();

function action<const Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape, z.core.$strict> {
  return z.strictObject({ type: z.literal(type), ...shape });
}

const actionSchema: z.ZodType<Action> = z.discriminatedUnion('type', [
  action('buy', { offer: place, to }),
  action('buyMerge', { offer: place, into: uid }),
  action('sell', { item: uid }),
  action('lock', { offer: place, locked: z.boolean() }),
  action('move', { item: uid, to }),
  action('pack', {
    member,
    items: z.array(z.strictObject({ item: uid, ...pose })).max(GRID_WIDTH * GRID_HEIGHT),
  }),
  action('merge', { item: uid, into: uid }),
  action('promote', { item: uid }),
  action('fuse', { item: uid, into: uid }),
  action('repair', { item: uid }),
  action('replace', { item: uid }),
  action('undercharge', { item: uid, on: z.boolean() }),
  action('row', { member, row: z.enum(ROWS) }),
  action('buyCell', { member, ...point }),
  action('addRow', { member }),
  action('attach', { fitting: uid, gear: uid }),
  action('detach', { fitting: uid }),
  action('upgrade', { fitting: uid, copy: uid }),
  action('mark', { gear: uid, mark: name }),
  action('reroll', {}),
  action('fight', {}),
  action('bless', { choice: place }),
  action('retreat', {}),
]);

const names = z.array(name).max(255);

const campaignSchema = z.strictObject({
  level: between(1, 255),
  locked: names,
  blessing: name.nullable(),
  orbs: z
    .array(
      z.strictObject({ base: name, tier: z.literal(TIERS), traits: names, bonusPercent: place }),
    )
    .max(255),
});

const ticketSchema = z.strictObject({
  runId: name,
  playerId: name,
  ruleset: between(1, INT_MAX),
  mode: z.enum(ALL_MODES.filter((mode) => !MODES[mode].refereed)),
  chapter: between(1, CHAPTERS_MAX),
  floors: between(1, CHAPTERS_MAX * FLOORS_PER_CHAPTER),
  squad: z
    .array(
      z.strictObject({
        position: z.enum(POSITIONS),
        talent: between(0, 1000),
        special: z.boolean(),
      }),
    )
    .min(1)
    .max(SQUAD_SIZE_MAX),
  purse: between(0, 1_000_000),
  fatigue: z.record(name, between(0, FATIGUE_FRESH)),
  commitment: hex(32),
  campaign: campaignSchema.optional(),
  looks: z.partialRecord(z.enum(COSMETIC_KINDS), name).optional(),
});

const resultSchema: z.ZodType<RunResult> = z.strictObject({
  score: count,
  meritXp: count,
  floorReached: count,
  ochlRemaining: count,
  cleared: z.boolean(),
  battleTicks: count,
});

const format1 = z.strictObject({
  format: z.literal(1),
  ticket: ticketSchema,
  secret: hex(32),
  result: resultSchema,
  receipt: receipt.optional(),
  actions: z.array(z.unknown()),
});

const format2 = format1.extend({
  format: z.literal(2),
  ticket: ticketSchema.extend({
    mode: z.enum(ALL_MODES),
    raceId: name.optional(),
    common: z.strictObject({ draws: z.enum(COMMON_DRAWS), commitment: hex(32) }).optional(),
  }),
  commonSecret: hex(32).optional(),
});

const wholeLog = { actions: z.array(actionSchema).max(ACTIONS_PER_RUN_MAX + 1) };

/** A replay as a race's record holds it. */
export const unsignedReplaySchema = format2.omit({ receipt: true }).extend(wholeLog);

const publicKeysSchema = z.object({
  keys: z.array(z.object({ keyId: name, algorithm: z.literal('Ed25519'), publicKey: hex(32) })),
  revoked: z.array(name).default([]),
});

export type ActionsProblem = Problem<'BAD_ACTION' | 'TOO_MANY_ACTIONS'>;

/** Checks the form of actions, though not whether they are legal. The first is at `firstIndex`. */
export function parseActions(
  input: readonly unknown[],
  firstIndex = 0,
): { ok: true; actions: Action[] } | ActionsProblem {
  if (firstIndex + input.length > ACTIONS_PER_RUN_MAX) {
    return problem('TOO_MANY_ACTIONS', `A run holds at most ${ACTIONS_PER_RUN_MAX} actions.`);
  }
  const actions: Action[] = [];
  for (const [index, value] of input.entries()) {
    const parsed = actionSchema.safeParse(value);
    if (parsed.success) {
      actions.push(parsed.data);
      continue;
    }
    const path = ['actions', firstIndex + index];
    const [issue] = parsed.error.issues;
    const unknown = issue?.code === 'invalid_union';
    const message = unknown
      ? `${z.core.toDotPath(path)}: ${unknownType(value)}`
      : explain(parsed.error, path);
    return problem('BAD_ACTION', message);
  }
  return { ok: true, actions };
}

function unknownType(value: unknown): string {
  const { type } = value as { type?: unknown };
  return typeof type === 'string'
    ? `unknown action type ${JSON.stringify(type.slice(0, 40))}`
    : 'an action needs a "type"';
}

const replayShell = z.discriminatedUnion('format', [format1, format2], {
  error: 'expected a replay of format 1 or 2',
});

export function parseReplay(json: unknown): { ok: true; replay: Replay } | Problem<'MALFORMED'> {
  const shell = replayShell.safeParse(json);
  if (!shell.success) return problem('MALFORMED', explain(shell.error, []));
  const log = shell.data.actions;
  // The retreat that ends an abandoned run may come on top of a log that was already full.
  const closing = actionSchema.safeParse(log.at(-1)).data;
  const retreat = closing?.type === 'retreat' ? [closing] : [];
  const parsed = parseActions(log.slice(0, log.length - retreat.length));
  if (!parsed.ok) return problem('MALFORMED', parsed.message);
  return { ok: true, replay: { ...shell.data, actions: [...parsed.actions, ...retreat] } };
}

/** Reads the body of `/api/keys`. */
export function parsePublicKeys(
  json: unknown,
): { ok: true; keys: PublicKey[]; revoked: string[] } | Problem<'BAD_KEYS'> {
  const parsed = publicKeysSchema.safeParse(json);
  return parsed.success
    ? { ok: true, ...parsed.data }
    : problem('BAD_KEYS', explain(parsed.error, []));
}

export function actionJsonSchema(): object {
  return { title: 'Chaosforge action', ...z.toJSONSchema(actionSchema) };
}

/** The schema of one format, or else of a file in either. */
export function replayJsonSchema(format?: ReplayFormat): object {
  const formats = { 1: format1.extend(wholeLog), 2: format2.extend(wholeLog) };
  const schema = format
    ? formats[format]
    : z.discriminatedUnion('format', [formats[1], formats[2]]);
  return { title: 'Chaosforge replay', ...z.toJSONSchema(schema) };
}
