import { currentRuleset as rules } from '@chaosforge/content';
import { issueTicket, replayOf, secretFromText, verifyRun } from '../src/index.js';
import type { Replay } from '../src/index.js';

export const secret = secretFromText('support');

export const order = {
  rules,
  runId: 'run-1',
  playerId: 'player-1',
  mode: 'ARENA',
  chapter: 1,
  fatigue: { cave_rat: 666 },
  secret,
} as const;

export const { ticket } = issueTicket(order);

/** The usual squad wins floor 1 with what it starts with. */
export const actions = [
  { type: 'lock', offer: 0, locked: true },
  { type: 'reroll' },
  { type: 'fight' },
  { type: 'bless', choice: 0 },
  { type: 'retreat' },
] as const;

export function played(run): Replay {
  return replayOf({ ...run, actions }, verifyRun({ ...run, actions }).result);
}

export const replay = played({ ticket, secret });

export const commonSecret = secretFromText('the day');
export const dailyOrder = { ...order, mode: 'DAILY', commonSecret } as const;
export const daily = played({ ticket: issueTicket(dailyOrder).ticket, secret, commonSecret });

const to = { member: 0, x: 1, y: 2, turns: 3 };

export const ONE_OF_EACH_ACTION = [
  { type: 'buy', offer: 0, to },
  { type: 'buyMerge', offer: 0, into: 1 },
  { type: 'sell', item: 1 },
  { type: 'lock', offer: 0, locked: true },
  { type: 'move', item: 1 },
  { type: 'pack', member: 0, items: [{ item: 1, x: 0, y: 0, turns: 0 }] },
  { type: 'merge', item: 2, into: 1 },
  { type: 'promote', item: 1 },
  { type: 'fuse', item: 2, into: 1 },
  { type: 'repair', item: 1 },
  { type: 'replace', item: 1 },
  { type: 'undercharge', item: 1, on: true },
  { type: 'row', member: 0, row: 'back' },
  { type: 'buyCell', member: 0, x: 4, y: 0 },
  { type: 'addRow', member: 0 },
  { type: 'attach', fitting: 2, gear: 1 },
  { type: 'detach', fitting: 2 },
  { type: 'upgrade', fitting: 2, copy: 3 },
  { type: 'mark', gear: 1, mark: 'gale' },
  { type: 'reroll' },
  { type: 'fight' },
  { type: 'bless', choice: 2 },
  { type: 'retreat' },
];

/** The path of every number, text and flag in a JSON value. */
export function leavesOf(value, path = []) {
  if (typeof value !== 'object') return [path];
  return Object.entries(value).flatMap(([key, child]) => leavesOf(child, [...path, key]));
}

export function changedAt(value, [key, ...rest], change) {
  if (key === undefined) return change(value);
  const copy = Array.isArray(value) ? [...value] : { ...value };
  copy[key] = changedAt(value[key], rest, change);
  return copy;
}

export const refusedWith = (code, message = '') => ({
  ok: false,
  code,
  message: expect.stringContaining(message),
});
