import { refused } from './client.js';
import { useServer } from './harness.js';
import { ABANDON, ADVANCE, FIGHT, Play, readRun, REROLL, RETREAT, START, SUBMIT } from './play.js';

const server = useServer();
const newPlay = async () => Play.start(await server.guest());
const LOCK = { type: 'lock', offer: 0, locked: true };

let open, ended, stranger;
beforeAll(async () => {
  [open, ended, stranger] = [await newPlay(), await newPlay(), await server.guest()];
  await ended.submit([RETREAT]);
  await ended.verdict();
});

const advance = (actions, more) => open.client.refusal(ADVANCE, { ...open.at(actions), ...more });
const late = (query, actions) => ended.client.refusal(query, { runId: ended.id, from: 1, actions });
const start = (variables) => stranger.refusal(START, variables);
const NO_RUN = '00000000-0000-4000-8000-000000000000';

it.each([
  ['an unknown action', () => advance([{ type: 'win' }]), 'BAD_USER_INPUT', /actions\[0].*"win"/],
  [
    'a malformed action',
    () => advance([LOCK, { type: 'bless', choice: 'a' }]),
    'BAD_USER_INPUT',
    /actions\[1]\.choice/,
  ],
  ['an action that is no object', () => advance(['fight']), 'BAD_USER_INPUT', /actions\[0]/],
  [
    'an action with a stray field',
    () => advance([{ ...FIGHT, roll: 6 }]),
    'BAD_USER_INPUT',
    /roll/,
  ],
  ['a null action', () => advance([null]), 'BAD_USER_INPUT', /actions/],
  [
    'text that cannot be stored',
    () => advance([{ type: 'mark', gear: 1, mark: 'a\0' }, FIGHT]),
    'BAD_USER_INPUT',
    /mark/,
  ],
  ['no draw', () => advance([LOCK]), 'BAD_USER_INPUT', /exactly one draw/],
  ['no actions', () => advance([]), 'BAD_USER_INPUT', /exactly one draw/],
  ['two draws', () => advance([REROLL, FIGHT]), 'BAD_USER_INPUT', /exactly one draw/],
  [
    'a draw in a submission',
    () => open.client.refusal(SUBMIT, open.at([FIGHT])),
    'BAD_USER_INPUT',
    /is a draw/,
  ],
  ['a negative index', () => advance([FIGHT], { from: -1 }), 'BAD_USER_INPUT', /from/],
  ['a gap in the log', () => advance([FIGHT], { from: 3 }), 'LOG_CONFLICT', /has 0 actions/],
  ['too many actions', () => advance(Array(20_001).fill(FIGHT)), 'LIMIT_EXCEEDED', /20000 actions/],
  ['an unknown run', () => advance([FIGHT], { runId: NO_RUN }), 'NOT_FOUND', /run/],
  ['a malformed run id', () => advance([FIGHT], { runId: "'\0" }), 'NOT_FOUND', /run/],
  [
    "advancing another's run",
    () => stranger.refusal(ADVANCE, open.at([FIGHT])),
    'FORBIDDEN',
    /another/,
  ],
  ["submitting another's run", () => stranger.refusal(SUBMIT, open.at([])), 'FORBIDDEN', /another/],
  [
    "abandoning another's run",
    () => stranger.refusal(ABANDON, open.at([])),
    'FORBIDDEN',
    /another/,
  ],
  ['a draw for a finished run', () => late(ADVANCE, [FIGHT]), 'RUN_FINISHED', /VERIFIED/],
  ['more actions for a finished run', () => late(SUBMIT, [LOCK]), 'RUN_FINISHED', /VERIFIED/],
  ['abandoning a finished run', () => late(ABANDON), 'RUN_FINISHED', /VERIFIED/],
  ['a second open run', () => open.client.refusal(START), 'RUN_IN_PROGRESS', /in progress/],
  ['a locked chapter', () => start({ chapter: 2 }), 'CHAPTER_LOCKED', /clear chapter 1/],
  [
    'a chapter that does not exist',
    () => start({ chapter: 99_999 }),
    'BAD_USER_INPUT',
    /no chapter/,
  ],
  ['a bad draft', () => start({ setup: { squad: ['dragon'] } }), 'BAD_USER_INPUT', /squad/],
  [
    'a draft in Campaign',
    () => start({ mode: 'CAMPAIGN', setup: { squad: ['mage'] } }),
    'BAD_USER_INPUT',
    /ids of members/,
  ],
  ['the Depths with no seal', () => start({ mode: 'DEPTHS' }), 'CHAPTER_LOCKED', /Depths/],
  ['Practice', () => start({ mode: 'PRACTICE' }), 'BAD_USER_INPUT', /PRACTICE/],
  ['a visitor', () => server.visitor.refusal(START), 'UNAUTHENTICATED', /Sign in/],
])('%s is refused by name and changes nothing', async (_, attempt, code, cause) => {
  const before = await server.stored();
  expect(await attempt()).toEqual(refused(code, cause));
  expect(await server.stored()).toEqual(before);
});

it('a log too large for a replay file is refused before it gets there', async () => {
  const play = await newPlay();
  const items = Array.from({ length: 16 }, (_, index) => ({
    item: index + 1,
    x: 0,
    y: 0,
    turns: 0,
  }));
  const batch = [...Array(700).fill({ type: 'pack', member: 0, items }), REROLL];
  const batchesThatFit = Math.floor((2 * 1024 * 1024) / JSON.stringify(batch).length);
  for (let count = 0; count < batchesThatFit; count++) await play.advance(...batch);

  const refusal = await play.client.refusal(ADVANCE, play.at(batch));
  expect(refusal).toMatchObject({ code: 'LIMIT_EXCEEDED', limit: 'logBytes' });
});

it('a query for an unknown run gives null', async () => {
  expect(await readRun(server.visitor, NO_RUN)).toBeNull();
  expect(await readRun(server.visitor, 'nonsense')).toBeNull();
});
