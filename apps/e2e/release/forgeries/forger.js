// forger.js FIRST RUNS EACH: alters so many signed sample runs, EACH times over, and prints what
// became of the forgeries as JSON. It is a program so that it can have a core to itself.
import { isDeepStrictEqual } from 'node:util';
import { sampleRun } from '@chaosforge/bots/testing';
import { diceFrom, pickOne } from '@chaosforge/engine';
import {
  checkReplay,
  commitmentOf,
  publicKeyOf,
  readReplay,
  secretFromText,
  signReplay,
} from '@chaosforge/replay';
import { trueResultOf } from '../../test/proof/referee.js';
import { LOG_EDITS, nudged } from '../tampering.js';

const [SERVERS_KEY, FORGERS_KEY] = ['server', 'forger'].map(secretFromText);
const KEYS = [publicKeyOf(SERVERS_KEY)];

/** The other runs retreat within three floors, since each forgery is played from its start. */
const LONG_RUN_EVERY = 23;

const altering = (field, edit) => (replay, dice) => ({ [field]: edit(replay[field], dice) });

/** Each gives the fields that it replaces. `other` is another player's signed run. */
const FORGERIES = {
  ...Object.fromEntries(
    Object.entries(LOG_EDITS).map(([name, edit]) => [name, altering('actions', edit)]),
  ),
  'a log cut short': altering('actions', (log, dice) => log.slice(0, dice.below(log.length))),
  'a ticket altered': altering('ticket', nudged),
  'a secret altered': altering('secret', nudged),
  'a result altered': altering('result', nudged),
  'a receipt altered': altering('receipt', nudged),
  'a secret altered, with its commitment'({ ticket, secret }, dice) {
    const forged = nudged(secret, dice);
    return { secret: forged, ticket: { ...ticket, commitment: commitmentOf(forged) } };
  },
  'a common secret altered': ({ commonSecret, secret }, dice) => ({
    commonSecret: nudged(commonSecret ?? secret, dice),
  }),
  'a common secret altered, with its commitment'({ ticket, commonSecret, secret }, dice) {
    const forged = nudged(commonSecret ?? secret, dice);
    const common = { draws: 'tower', ...ticket.common, commitment: commitmentOf(forged) };
    return { commonSecret: forged, ticket: { ...ticket, common } };
  },
  'its two secrets exchanged': ({ secret, commonSecret = secret }) => ({
    secret: commonSecret,
    commonSecret: secret,
  }),
  'passed off as ruleset 1': ({ ticket }) => ({ format: 1, ticket: { ...ticket, ruleset: 1 } }),
  'a log cut short, with its true result'(replay, dice) {
    const kept = replay.actions.slice(0, dice.below(replay.actions.length));
    const actions = [...kept, { type: 'retreat' }];
    return { actions, result: trueResultOf({ ...replay, actions }) };
  },
  "another player's log": (_, __, { actions, result }) => ({ actions, result }),
  "another player's receipt": (_, __, { receipt }) => ({ receipt }),
  "another player's run, renamed": ({ ticket: { runId } }, _, other) => ({
    ...other,
    ticket: { ...other.ticket, runId },
  }),
  'a result altered, and signed with another key'(replay, dice) {
    const result = nudged(replay.result, dice);
    const { signature } = signReplay({ ...replay, result }, FORGERS_KEY);
    return { result, receipt: { ...replay.receipt, signature } };
  },
};

function signedSample(index) {
  const replay = sampleRun(index, index % LONG_RUN_EVERY === 0 ? 50 : 3 + (index % 7));
  return { ...replay, receipt: signReplay(replay, SERVERS_KEY) };
}

/** The code that stops a file, and whether it got further than it should have. */
function judge(file) {
  const read = readReplay(Buffer.from(JSON.stringify(file)));
  if (!read.ok) return { code: read.code, fault: null };
  const { valid, code, checks } = checkReplay(read.replay, KEYS);
  if (valid) return { code: 'VALID', fault: 'passed its receipt' };
  const holdsUnsigned = checks.every(
    ({ name, status }) => status === 'passed' || name === 'receipt',
  );
  const isFalse = holdsUnsigned && !isDeepStrictEqual(trueResultOf(file), file.result);
  return { code, fault: isFalse ? 'passed with a result that its log does not give' : null };
}

const [first, runs, each] = process.argv.slice(2).map(Number);
const outcomes = [];
let other = signedSample(first + runs);
for (let index = first; index < first + runs; index++) {
  const honest = signedSample(index);
  if (judge(honest).code !== 'VALID') throw new Error(`Sample ${index} is refused as it is.`);
  const dice = diceFrom(secretFromText(`forgeries-${index}`));
  for (let made = 0; made < each;) {
    const kind = pickOne(dice, Object.keys(FORGERIES));
    const file = { ...honest, ...FORGERIES[kind](honest, dice, other) };
    if (isDeepStrictEqual(file, honest)) continue;
    outcomes.push({ sample: index, mode: honest.ticket.mode, kind, ...judge(file) });
    made++;
  }
  other = honest;
}
console.log(JSON.stringify(outcomes));
