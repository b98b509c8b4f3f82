import { currentRuleset as rules } from '@chaosforge/content';
import {
  firstFit,
  freeCellsOf,
  isBroken,
  refusalOf,
  resultOf,
  startRun,
  step,
} from '@chaosforge/engine';
import {
  DrawCounter,
  replayOf,
  keyMakerOf,
  issuePracticeTicket,
  secretFromText,
} from '@chaosforge/replay';
import { runTimelineOf } from '@/theatre/run-timeline';

const TEN = [
  'knight',
  'knight',
  'knight',
  'magnum',
  'ochler',
  'ochler',
  'mage',
  'mage',
  'chimera_sage',
  'chimera_sage',
];

/** Buys whatever fits, mends what broke, and rerolls a few times before each fight that it can pay for. */
function nextAction(state, rerolls, spare) {
  if (state.phase === 'blessing') return { type: 'bless', choice: 0 };
  const wishes = state.members.flatMap((member, index) => [
    ...member.satchel.flatMap(({ item }) =>
      isBroken(item) ? { type: 'replace', item: item.uid } : [],
    ),
    ...state.offers.flatMap((offer, place) => {
      const pose = offer?.spec.kind === 'item' && firstFit(offer.spec.shape, freeCellsOf(member));
      return pose
        ? {
            type: 'buy',
            offer: place,
            to: { member: index, x: pose.x, y: pose.y, turns: pose.turns },
          }
        : [];
    }),
  ]);
  if (rerolls < 3) wishes.push({ type: 'reroll' });
  wishes.push({ type: 'fight' });
  const allowed = state.reserve < spare ? wishes.slice(-1) : wishes;
  return allowed.find((action) => refusalOf(state, action) === null) ?? { type: 'retreat' };
}

/** A whole run by a rich squad, which makes for busy battles. */
export function aReplay({ seed = 'test', chapter = 1, squad = TEN } = {}) {
  const secret = secretFromText(seed);
  const recruits = squad.map((position) => ({ position, talent: 100, special: false }));
  const lent = issuePracticeTicket({ rules, chapter, secret }).ticket;
  const campaign = { level: rules.levels.max, locked: [], blessing: null, orbs: [] };
  const purse = lent.purse + rules.campaign.carryMax;
  const ticket = { ...lent, mode: 'CAMPAIGN', squad: recruits, purse, campaign };
  return playedOut({ ticket, secret });
}

/** The replay of a plain player's run on these terms. With less than `spare` Ochl, they only fight. */
export function playedOut(secrets, spare = 0) {
  const keyOf = keyMakerOf(secrets);
  const counter = new DrawCounter();
  const actions = [];
  let state = startRun(rules, secrets.ticket, keyOf(DrawCounter.START));
  for (let rerolls = 0; state.phase !== 'ended';) {
    const action = nextAction(state, rerolls, spare);
    const label = counter.next(action);
    state = step(state, action, label ? keyOf(label) : undefined).state;
    rerolls = action.type === 'fight' ? 0 : rerolls + Number(action.type === 'reroll');
    actions.push(action);
  }
  return replayOf({ ...secrets, actions }, resultOf(state));
}

export function aRunTimeline(order = {}) {
  return runTimelineOf(aReplay(order));
}

const NO_ORIGIN = { source: null, item: null, itemId: null };

export function unit(index, change = {}) {
  const plain = { kind: 'member', id: 'knight', tier: null, element: null, row: 'front' };
  return { unit: index, ...plain, hpMax: 100, def: 0, summoner: null, ...change };
}

export function monster(index, change = {}) {
  return unit(index, { kind: 'monster', id: 'cave_rat', tier: 'plain', ...change });
}

export function hit(tick, source, target, damage, change = {}) {
  const blow = { affinity: 'neutral', multiplierThousandths: 1000, rider: null, critical: false };
  const plain = { cause: 'attack', style: 'thrown', element: null, absorbed: 0, hp: 1, barrier: 0 };
  return { type: 'hit', tick, ...NO_ORIGIN, source, target, damage, ...blow, ...plain, ...change };
}

export function event(type, tick, fields) {
  return { type, tick, ...NO_ORIGIN, ...fields };
}

/** The events of a scripted battle. */
export function battle(units, events, verdict = 'fallen', tick = 100) {
  return [{ type: 'begin', tick: 0, floor: 1, units }, ...events, { type: 'end', tick, verdict }];
}
