import { currentRuleset as rules } from '@chaosforge/content';
import {
  firstFit,
  freeCellsOf,
  haloOf,
  isDraw,
  pointsOf,
  startRun,
  step,
  type Action,
} from '@chaosforge/engine';
import { drawKeys } from '@chaosforge/replay';
import { openingWhere, type Moment } from '../../test/browser/saves.js';

const POSITIONS = ['knight', 'ochler', 'mage', 'magnum', 'chimera_sage'];
const REROLLS = 30;

/**
 * The most that a table ever holds: ten members in chapter X, with every cell bought and packed, and
 * after a few battles, one thing in each satchel left unrepaired.
 */
export function crowdedMoment(): Moment {
  const squad = [...POSITIONS, ...POSITIONS].map((position) => ({
    position,
    talent: 100,
    special: false,
  }));
  const { ticket, secret } = openingWhere(() => true, { chapter: 10, squad, purse: 60_000 });
  const actions: Action[] = [];
  let state = startRun(rules, ticket, drawKeys({ ticket, secret }, [])[0]);
  function play(action: Action): boolean {
    const key = isDraw(action)
      ? drawKeys({ ticket, secret }, [...actions, action]).at(-1)
      : undefined;
    const next = step(state, action, key);
    if (!next.ok) return false;
    actions.push(action);
    state = next.state;
    return true;
  }

  for (const member of squad.keys()) {
    const forSale = () => pointsOf(haloOf(state.members[member].cells));
    while (forSale().length > 0) play({ type: 'buyCell', member, ...forSale()[0] });
  }
  for (let rolls = 0; rolls < REROLLS; rolls++) {
    for (const [offer, on] of state.offers.entries()) {
      if (on.spec.kind !== 'item') continue;
      state.members.some((holder, member) => {
        const pose = firstFit(on.spec.shape, freeCellsOf(holder));
        return (
          pose &&
          play({ type: 'buy', offer, to: { member, x: pose.x, y: pose.y, turns: pose.turns } })
        );
      });
    }
    play({ type: 'reroll' });
  }
  while (state.floorsWon < 4) {
    if (!play({ type: 'fight' }) || !play({ type: 'bless', choice: 0 }))
      throw new Error('The squad fell.');
  }
  for (const { satchel } of state.members) {
    for (const { item } of satchel.slice(1)) play({ type: 'repair', item: item.uid });
  }
  return { ticket, secret, actions };
}
