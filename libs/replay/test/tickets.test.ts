import { commitmentOf, issuePracticeTicket, issueTicket, ticketFault } from '../src/index.js';
import { order, refusedWith, secret, ticket } from './support.js';

const { rules } = order;
const [{ draft, stipend }] = rules.chapters;
const lent = (position) => ({ position, talent: 100, special: false });
const squadOf = (...first) => ({ squad: [...first, ...draft.usual].slice(0, draft.size) });

describe('issuing a ticket', () => {
  it('lends the usual squad and the stipend, and commits to the secret without showing it', () => {
    expect(ticket).toEqual({
      runId: 'run-1',
      playerId: 'player-1',
      ruleset: rules.id,
      mode: 'ARENA',
      chapter: 1,
      floors: 10,
      squad: draft.usual.map(lent),
      purse: stipend,
      fatigue: { cave_rat: 666 },
      commitment: commitmentOf(secret),
    });
  });

  it('lends any draft from the pool, in the order asked for', () => {
    const squad = draft.pool.slice(0, draft.size).reverse();
    expect(issueTicket({ ...order, setup: { squad } }).ticket.squad).toEqual(squad.map(lent));
  });

  it.each([null, {}])('takes a setup of %j as no choice', (setup) => {
    expect(issueTicket({ ...order, setup }).ticket).toEqual(ticket);
  });

  it.each([
    ['three ochlers', squadOf('ochler', 'ochler', 'ochler'), 'is not left in the pool'],
    ['an unknown position', squadOf('dragon'), 'squad[0]'],
    ['a member with its own talent', squadOf({ position: 'ochler', talent: 900 }), 'squad[0]'],
    ['too few', { squad: [] }, `a squad of ${draft.size}, not 0`],
    ['too many', { squad: draft.pool }, `a squad of ${draft.size}, not ${draft.pool.length}`],
    ['a purse', { ...squadOf(), purse: 999 }, 'holds only "squad"'],
    ['a squad that is no list', { squad: 'knight' }, 'a list of positions'],
    ['a bare list', draft.usual, 'A setup looks like'],
    ['text', 'knight', 'A setup looks like'],
  ])('refuses a setup with %s', (_, setup, message) => {
    expect(issueTicket({ ...order, setup })).toEqual(refusedWith('BAD_SETUP', message));
  });

  it.each([0, -1, 1.5, 11, NaN])('refuses chapter %d', (chapter) => {
    expect(issueTicket({ ...order, chapter })).toEqual(
      refusedWith('UNKNOWN_CHAPTER', 'from 1 to 10'),
    );
  });

  it('gives Practice any chapter, no player and no fatigue', () => {
    const practice = issuePracticeTicket({ rules, chapter: 10, secret }).ticket;
    expect(practice).toMatchObject({ mode: 'PRACTICE', chapter: 10, playerId: 'practice' });
    expect(practice.fatigue).toEqual({});
  });
});

describe('checking a ticket', () => {
  it('finds no fault in any that was issued', () => {
    const issued = rules.chapters.map(({ chapter }) => issueTicket({ ...order, chapter }).ticket);
    expect(issued.map((one) => ticketFault(rules, one))).toEqual(issued.map(() => null));
  });

  const withFirst = (changes) => ({
    squad: ticket.squad.with(0, { ...ticket.squad[0], ...changes }),
  });
  it.each([
    ['a larger purse', { purse: stipend + 1 }],
    ['fewer floors', { floors: 3 }],
    ['more talent', withFirst({ talent: 101 })],
    ['the special ochler', withFirst({ special: true })],
    ['one more member', { squad: [...ticket.squad, lent('knight')] }],
    ['a chapter that is not there', { chapter: 11 }],
    ['a chain past the last chapter', { mode: 'DEPTHS', chapter: 9, floors: 30 }],
  ])('finds %s', (_, changes) => {
    expect(ticketFault(rules, { ...ticket, ...changes })).toEqual(expect.any(String));
  });
});
