import { rulesetOf } from '@chaosforge/content';
import { closingLabelOf, issueTicket, keyMakerOf, parseReplay } from '../../src/index.js';
import { secretFromText, ticketFault } from '../../src/index.js';
import { refusedWith } from '../support.js';
import { orderOf, racers, record } from './support.js';

const [ann, bob] = racers;

describe('a racer’s keys', () => {
  const halvesOf = (run, label) => keyMakerOf(run)(label).match(/.{32}/g);
  const sharedHalves = (one, other, label) =>
    halvesOf(one, label).filter((half, at) => half === halvesOf(other, label)[at]).length;
  const elsewhere = { ...ann, commonSecret: secretFromText('another race') };

  it.each(['shop:1:0', 'fight:1', 'shop:10:0', 'fight:10'])('are common for %s', (label) => {
    expect([sharedHalves(ann, bob, label), sharedHalves(ann, elsewhere, label)]).toEqual([2, 0]);
  });

  it.each(['shop:1:1', 'shop:2:10'])('tell nothing of the common secret for %s', (label) => {
    expect([sharedHalves(ann, bob, label), sharedHalves(ann, elsewhere, label)]).toEqual([0, 2]);
  });

  it('come as each phase closes', () => {
    expect(closingLabelOf({ floor: 3, phase: 'SHOP' })).toBe('fight:3');
    expect(closingLabelOf({ floor: 3, phase: 'BLESSING' })).toBe('shop:4:0');
  });
});

describe('a race’s ticket', () => {
  it('lends any chapter, with a drafted squad', () => {
    const { rules } = orderOf('ann');
    const { pool, size } = rules.chapters[9].draft;
    const squad = pool.slice(-size);
    expect(issueTicket(orderOf('ann', { chapter: 10, setup: { squad } })).ticket).toMatchObject({
      ...{ raceId: 'race-1', floors: 5, common: { draws: 'race' } },
      squad: squad.map((position) => ({ position })),
    });
  });

  it.each([
    ['Ruleset 1 has no races', { rules: rulesetOf(1) }],
    ['must name its race', { race: undefined }],
    ['5 or 10 floors, not 3', { race: { id: 'race-1', floors: 3 } }],
    ['from a common secret', { race: undefined, commonSecret: undefined }],
    ['names a race', { mode: 'ARENA', commonSecret: undefined }],
  ])('is refused with "%s"', (cause, changes) => {
    expect(issueTicket(orderOf('ann', changes))).toEqual(refusedWith('BAD_SETUP', cause));
  });

  it('can be rehearsed in Practice, and in no ranked mode', () => {
    expect(ticketFault(ann.rules, { ...ann.ticket, mode: 'PRACTICE' })).toBeNull();
    expect(ticketFault(ann.rules, { ...ann.ticket, mode: 'ARENA' })).toContain('no common secret');
  });

  it('does not exist in format 1', () => {
    const { ticket, secret, actions, result } = record.racers[0].replay;
    const { common, raceId, ...plain } = ticket;
    expect([common.draws, raceId]).toEqual(['race', 'race-1']);
    expect(parseReplay({ format: 1, ticket: plain, secret, actions, result })).toEqual(
      refusedWith('MALFORMED', 'ticket.mode'),
    );
  });
});
