import { gzipSync } from 'node:zlib';
import { rulesetOf } from '@chaosforge/content';
import { diceFrom, pickOne, priceOf, sharesWholeSecret, startRun, step } from '@chaosforge/engine';
import {
  DrawCounter,
  checkReplay,
  issuePracticeTicket,
  issueTicket,
  keyMakerOf,
  publicKeyOf,
  readReplay,
  replayOf,
  secretFromText,
  signReplay,
  ticketFault,
  towerOf,
  verifyRun,
} from '../src/index.js';
import {
  commonSecret,
  daily,
  dailyOrder,
  order,
  played,
  refusedWith,
  replay,
  secret,
} from './support.js';

const { rules } = order;
const ruleset1 = rulesetOf(1);
const oldDailyOrder = { ...order, rules: ruleset1, mode: 'DAILY' };

describe('a Daily’s ticket', () => {
  const { usual } = rules.chapters[0].draft;

  it('lends the one squad, and refuses another, even in another order', () => {
    expect(issueTicket({ ...dailyOrder, setup: { squad: usual } }).ticket).toEqual(daily.ticket);
    for (const squad of [usual.toReversed(), ['knight', 'knight', 'ochler']]) {
      expect(issueTicket({ ...dailyOrder, setup: { squad } })).toEqual(
        refusedWith('BAD_SETUP', `the same squad, in this order: ${usual.join(', ')}.`),
      );
      expect(issueTicket({ ...oldDailyOrder, setup: { squad } }).ok).toBe(true);
    }
  });

  it.each([
    ['DAILY takes its tower from a common secret.', rules, { common: undefined }],
    ['ARENA has no common secret.', rules, { mode: 'ARENA' }],
    ['CAMPAIGN has no common secret.', rules, { mode: 'CAMPAIGN' }],
    ['Ruleset 1 has no common secrets.', ruleset1, {}],
    ['Ruleset 1 has no common secrets.', ruleset1, { mode: 'PRACTICE' }],
  ])('is at fault if its sources do not fit: %s', (fault, by, changes) => {
    expect(ticketFault(by, { ...daily.ticket, ...changes })).toBe(fault);
  });

  it('is not issued without the day’s secret', () => {
    expect(issueTicket({ ...order, mode: 'DAILY' })).toEqual(refusedWith('BAD_SETUP', 'common'));
  });

  it('shares its whole secret only in ruleset 1', () => {
    const tickets = [oldDailyOrder, dailyOrder, order].map((one) => issueTicket(one).ticket);
    expect(tickets.map(sharesWholeSecret)).toEqual([true, false, false]);
  });
});

describe('the day’s tower', () => {
  /** Monsters that fall at once and a deep purse, so that any play reaches the top. */
  const gentle = {
    ...rules,
    growth: { ...rules.growth, hp: 0, atk: 0 },
    chapters: rules.chapters.map((chapter) => ({ ...chapter, stipend: 100_000 })),
  };

  /** Buys, sells, rerolls and locks at random, and gives the state as each floor opens. */
  function openingsOf(run, dice) {
    const [keyOf, counter] = [keyMakerOf(run), new DrawCounter()];
    let state = startRun(gentle, run.ticket, keyOf(DrawCounter.START));
    const attempt = (action) => {
      const label = counter.next(action);
      state = step(state, action, label ? keyOf(label) : undefined).state ?? state;
    };
    const openings = [state];
    while (openings.length < run.ticket.floors) {
      for (let moves = dice.below(8); moves > 0; moves--) {
        const offer = dice.below(state.offers.length);
        const sale = { type: 'sell', item: state.stash[0]?.uid };
        const lock = { type: 'lock', offer, locked: dice.below(3) === 0 };
        attempt(pickOne(dice, [{ type: 'buy', offer }, { type: 'reroll' }, sale, lock]));
      }
      attempt({ type: 'fight' });
      attempt({ type: 'bless', choice: dice.below(3) });
      openings.push(state);
    }
    return openings;
  }

  it.each([1, 3, 6, 10])('is what every run meets in chapter %i, but for its locks', (chapter) => {
    const source = { rules: gentle, chapter, commonSecret: secretFromText(`day ${chapter}`) };
    const tower = towerOf(source);
    let locks = 0;
    for (let player = 0; player < 8; player++) {
      const own = { ...source, secret: secretFromText(`player ${player}`) };
      const { ticket } =
        player % 2 ? issueTicket({ ...dailyOrder, ...own }) : issuePracticeTicket(own);
      const met = openingsOf({ ...own, ticket }, diceFrom(own.secret)).map((state, index) => ({
        floor: state.floor,
        foes: state.foes,
        offers: state.offers.map(({ spec, tier, locked }, place) => {
          locks += Number(locked);
          return locked
            ? tower[index].offers[place]
            : { spec, tier, price: priceOf(state, { spec, tier }) };
        }),
      }));
      expect(met).toEqual(tower);
    }
    expect(locks).toBeGreaterThan(0);
  });

  it('differs from day to day', () => {
    const [one, other] = [secret, commonSecret].map((day) =>
      towerOf({ rules, chapter: 1, commonSecret: day }),
    );
    expect(one).not.toEqual(other);
  });

  it('leaves rerolls to each run’s own secret', () => {
    const rerolled = (player) => {
      const own = { ...dailyOrder, secret: secretFromText(player) };
      const run = { ...own, ticket: issueTicket(own).ticket, abandoned: true };
      return verifyRun({ ...run, actions: [{ type: 'reroll' }] }).state.offers;
    };
    expect(rerolled('one')).not.toEqual(rerolled('other'));
  });

  it('opens as the usual squad’s run did on a day of ruleset 1', () => {
    const day = { rules: ruleset1, chapter: 3 };
    const run = { ...day, secret: commonSecret };
    const { ticket } = issuePracticeTicket(run);
    const start = startRun(ruleset1, ticket, keyMakerOf({ ...run, ticket })(DrawCounter.START));
    const [{ foes, offers }] = towerOf({ ...day, commonSecret });
    expect(foes).toEqual(start.foes);
    expect(offers.map(({ spec }) => spec)).toEqual(start.offers.map(({ spec }) => spec));
  });
});

describe('a Daily’s replay', () => {
  const PRIVATE_KEY = '11'.repeat(32);

  it('is of format 2 with both secrets, and verifies once signed, written and read', () => {
    expect(daily).toMatchObject({ format: 2, secret, commonSecret });
    const signed = { ...daily, receipt: signReplay(daily, PRIVATE_KEY) };
    const read = readReplay(gzipSync(JSON.stringify(signed))).replay;
    expect(read).toEqual(signed);
    expect(checkReplay(read, [publicKeyOf(PRIVATE_KEY)]).valid).toBe(true);
  });

  it('has its common secret signed', () => {
    expect(signReplay({ ...daily, commonSecret: secret }, PRIVATE_KEY)).not.toEqual(
      signReplay(daily, PRIVATE_KEY),
    );
  });

  it('is of format 1 in ruleset 1', () => {
    const old = played({ ticket: issueTicket(oldDailyOrder).ticket, secret, commonSecret: null });
    expect(Object.keys(old)).toEqual(['format', 'ticket', 'secret', 'actions', 'result']);
    expect([old.format, checkReplay(old).valid]).toEqual([1, true]);
  });

  it('is not written without its common secret', () => {
    expect(() => replayOf({ ...daily, commonSecret: null }, daily.result)).toThrow('common secret');
  });

  it.each([
    ['is not the one', { ...daily, commonSecret: secret }],
    ['the file lacks', { ...daily, commonSecret: undefined }],
    ['commits to none', { ...replay, commonSecret }],
  ])('fails on a wrong common secret: %s', (reason, file) => {
    expect(checkReplay(file)).toMatchObject({
      valid: false,
      code: 'COMMON_SECRET_MISMATCH',
      reason: expect.stringContaining(reason),
    });
  });
});
