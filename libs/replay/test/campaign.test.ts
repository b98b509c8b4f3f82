import { issueTicket, practiceTicketOf, ticketFault } from '../src/index.js';
import { order, refusedWith, ticket as arena } from './support.js';

const { rules } = order;
const [{ stipend }] = rules.chapters;
const member = (position, more = {}) => ({ position, talent: 100, special: false, ...more });
const orb = { base: 'hydra_orb', tier: 2, traits: ['fierce', 'swift'], bonusPercent: 15 };
const campaign = { level: 1, locked: ['void_scythe'], blessing: 'free_merge', orbs: [orb] };
const squad = [member('ochler', { talent: 150, special: true }), member('knight')];
const outfit = { floors: 10, squad, purse: stipend + 10, campaign };
const { ticket } = issueTicket({ ...order, mode: 'CAMPAIGN', outfit });

const firstTrial = { floors: 3, squad: [member('ochler')], purse: stipend };
const bringing = (changes) => ({ campaign: { ...campaign, ...changes } });
const withOrb = (changes) => bringing({ orbs: [{ ...orb, ...changes }] });

it.each([
  ['a Campaign', {}],
  ['the first trial', firstTrial],
  ['the Depths', { mode: 'DEPTHS', floors: 30 }],
  ['six at level 6', { squad: Array(6).fill(member('mage')), ...bringing({ level: 6 }) }],
])('finds no fault in %s', (_, changes) => {
  expect(ticketFault(rules, { ...ticket, ...changes })).toBeNull();
});

it.each([
  [{ campaign: undefined }, 'must say what it brings'],
  [{ floors: 30 }, 'has 10 floors, not 30'],
  [{ mode: 'DEPTHS' }, 'has 30 floors, not 10'],
  [{ ...firstTrial, squad }, 'not 3'],
  [{ ...firstTrial, purse: stipend + 1 }, 'not 3'],
  [{ ...firstTrial, mode: 'DEPTHS' }, 'not 3'],
  [{ squad: Array(5).fill(member('mage')) }, 'a squad of 4 at most'],
  [bringing({ level: 31 }), 'no level 31'],
  [{ squad: [member('ochler', { talent: 999 })] }, 'No talent is above'],
  [{ squad: [squad[0], squad[0]] }, 'Only one member'],
  [{ squad: [member('knight', { special: true })] }, 'only an ochler'],
  [{ purse: stipend - 1 }, 'The purse is'],
  [{ purse: stipend + rules.campaign.carryMax + 1 }, 'The purse is'],
  [bringing({ locked: ['dagger'] }), 'dagger cannot be locked'],
  [bringing({ blessing: 'vigour' }), 'vigour cannot be kept'],
  [bringing({ orbs: [orb, orb, orb] }), '2 crafted orbs at most'],
  [withOrb({ base: 'dagger' }), 'can be crafted'],
  [withOrb({ traits: ['swift', 'swift'] }), 'can be crafted'],
  [withOrb({ traits: ['fierce', 'shelled', 'swift', 'thorned'] }), 'can be crafted'],
  [withOrb({ bonusPercent: 21 }), 'can be crafted'],
])('finds a fault in %j', (changes, fault) => {
  expect(ticketFault(rules, { ...ticket, ...changes })).toContain(fault);
});

it('holds Practice of a run from the hub to that run’s bounds', () => {
  const faultOf = (changes) => ticketFault(rules, practiceTicketOf({ ...ticket, ...changes }));
  expect([{}, firstTrial, { floors: 30 }].map(faultOf)).toEqual([null, null, null]);
  expect(faultOf({ floors: 20 })).toContain('has 30 floors');
  expect(faultOf(withOrb({ bonusPercent: 21 }))).toContain('can be crafted');
});

it('lets a lent ticket bring looks from the hub, and nothing else', () => {
  expect(ticketFault(rules, { ...arena, looks: { theme: 'dusk_theme' } })).toBeNull();
  expect(ticketFault(rules, { ...arena, campaign })).toContain('brings nothing');
});

it('issues no ticket that it would find fault with', () => {
  const issued = issueTicket({ ...order, mode: 'DEPTHS', outfit });
  expect(issued).toEqual(refusedWith('BAD_SETUP', 'has 30 floors'));
});
