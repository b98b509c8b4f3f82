import { currentRuleset as rules } from '@chaosforge/content';
import {
  fits,
  fusionOf,
  goodsOf,
  isBroken,
  isItem,
  mergeRefusal,
  refusalOf,
  startRun,
  step,
  TIER_MAX,
} from '@chaosforge/engine';
import type { RunState } from '@chaosforge/engine';
import { drawKeys } from '@chaosforge/replay';
import { momentWhere, openAt, openingWhere, stateOf } from '../../../test/browser/saves.js';
import {
  button,
  cell,
  offer,
  option,
  purchaseIn,
  showing,
  ware,
} from '../../../test/browser/table.js';

const RICH = { purse: 5_000 };
const itemsOf = (state: RunState) => goodsOf(state).filter(isItem);
const rich = (moment) => ({ ...moment, ticket: { ...moment.ticket, ...RICH } });

/** Only gear at its top tier takes a tag, so this rerolls, buys and merges until there is some. */
function withTopTierSword() {
  const { ticket, secret } = openingWhere(() => true, { chapter: 3, ...RICH });
  const actions = [];
  let state = startRun(rules, ticket, drawKeys({ ticket, secret }, [])[0]);
  while (!itemsOf(state).some(({ tier }) => tier === TIER_MAX)) {
    const swords = itemsOf(state).filter(({ spec }) => spec.id === 'short_sword');
    const merges = swords.flatMap((item) =>
      swords
        .filter((into) => into !== item && !mergeRefusal(item, into))
        .map((into) => ({ type: 'merge', item: item.uid, into: into.uid })),
    );
    const place = state.offers.findIndex((on) => on?.spec.id === 'short_sword');
    const action = merges[0] ?? (place >= 0 ? { type: 'buy', offer: place } : { type: 'reroll' });
    actions.push(action);
    const next = step(state, action, drawKeys({ ticket, secret }, actions).at(-1));
    if (!next.ok) throw new Error(next.refusal);
    state = next.state;
  }
  return { ticket, secret, actions };
}

export function tableCases(_, hurried) {
  async function open(moment) {
    const visit = await hurried.visit();
    const { page, twice } = visit;
    await page.addInitScript(() => localStorage.setItem('chaosforge.guide', '9'));
    await openAt(page, moment);
    /** Takes up goods, in whichever satchel they lie. */
    async function take(uid: number) {
      const { members } = await stateOf(page);
      const member = members.findIndex(({ satchel }) =>
        satchel.some(({ item }) => item.uid === uid),
      );
      if (member >= 0) await page.keyboard.press(String(member + 1));
      await ware(page, uid).press('Enter');
    }
    const confirm = (name: RegExp, ...effects: string[]) =>
      twice(page.getByRole('dialog').last().getByRole('button', { name }).last(), ...effects);
    return { ...visit, take, confirm, state: await stateOf(page) };
  }

  it('buys, merges, packs and sells once', async () => {
    const twin = (run: RunState) => run.offers.findIndex((on) => on?.spec.id === 'short_sword');
    const { page, twice, take, confirm, state } = await open(
      openingWhere((run) => twin(run) >= 0, RICH),
    );
    await twice(offer(page, twin(state)));
    await twice(option(page, /^Lock/), 'lock');
    await twice(offer(page, twin(state)));
    await twice(option(page, /^Merge/));
    await confirm(/^Merge/, 'buyMerge');

    const { offer: place, to } = purchaseIn(await stateOf(page));
    await twice(offer(page, place));
    await twice(option(page, /^Buy to stash/), 'buy');
    await twice(offer(page, (await stateOf(page)).offers.findIndex(Boolean)));
    await twice(option(page, /^Buy Ochl/), 'buy');
    await page.keyboard.press('z');
    await take((await stateOf(page)).stash[0].uid);
    await page.keyboard.press(String(to.member + 1));
    await twice(cell(page, { ...to, x: 3, y: 3 }), 'move');

    for (const [name, action] of [
      [/^Undercharge/, 'undercharge'],
      [/^Stash/, 'move'],
      [/^Sell/, 'sell'],
    ]) {
      await take(1);
      await twice(option(page, name), action);
    }
    await twice(/^(Front|Back)$/, 'row');
    await twice('Add cells');
    await twice(button(page, /^Open the cell/).first(), 'buyCell');
    await twice(/^Reroll/, 'reroll');
  });

  it('repairs and replaces once', async () => {
    const worn = (run: RunState) =>
      run.members
        .flatMap(({ satchel }) => satchel.map(({ item }) => item))
        .filter(({ wear }) => wear);
    const { page, twice, take, confirm, state } = await open(
      rich(momentWhere((run) => run.phase === 'shop' && worn(run).some(isBroken))),
    );
    const { uid } = worn(state).find(isBroken);
    for (const action of ['repair', 'replace']) {
      await take(uid);
      await twice(option(page, new RegExp(`^${action}`, 'i')), action);
      await page.keyboard.press('z');
    }
    await twice(/^Repair all/);
    await confirm(/^Repair all/, ...worn(state).map(() => 'repair'));
  });

  it('takes one blessing, and spends its favour once', async () => {
    const offering = (id: string) =>
      momentWhere(
        ({ phase, choices }) => phase === 'blessing' && choices.some((one) => one.id === id),
      );
    const { page, twice, take } = await open(offering('another_row'));
    await twice(/^Another Row/, 'bless');
    await twice('Add a free row', 'addRow');

    await openAt(page, offering('free_merge'));
    await twice(/^Free Merge/, 'bless');
    const state = await stateOf(page);
    await take(
      itemsOf(state).find(({ uid }) => !refusalOf(state, { type: 'promote', item: uid })).uid,
    );
    await twice(option(page, /^Free merge/), 'promote');
  });

  it('fuses once', async () => {
    const fusableIn = (run: RunState) =>
      itemsOf(run).filter((one) => itemsOf(run).some((other) => fusionOf(rules, one, other)));
    const { page, twice, take, confirm, state } = await open(
      momentWhere((run) => run.phase === 'shop' && fusableIn(run).length === 2),
    );
    await take(fusableIn(state)[0].uid);
    await twice(option(page, /^Fuse/));
    await confirm(/^Fuse/, 'fuse');
  });

  it('merges owned items once', async () => {
    const twin = (run: RunState) => run.offers.findIndex((on) => on?.spec.id === 'short_sword');
    const moment = openingWhere((run) => twin(run) >= 0, RICH);
    const { page, twice, take, confirm, state } = await open(moment);
    await twice(offer(page, twin(state)));
    await twice(option(page, /^Buy to stash/), 'buy');
    await take(state.nextUid);
    await twice(option(page, /^Merge/));
    await confirm(/^Merge/, 'merge');
  });

  it('fits, upgrades, removes and tags once at the workbench', async () => {
    const twinParts = ({ offers, members }: RunState) => {
      const [first, second] = offers.slice(-2).map((on) => on.spec);
      return (
        first === second && first.kind === 'part' && fits(first, members[0].satchel[0].item.spec)
      );
    };
    const { page, twice, state } = await open(openingWhere(twinParts, { chapter: 3, ...RICH }));
    for (const place of [state.offers.length - 2, state.offers.length - 1]) {
      await twice(offer(page, place));
      await twice(option(page, /^Buy Ochl/), 'buy');
    }
    await page.keyboard.press('e');
    await twice(button(page, 'Fit').first(), 'attach');
    await page.keyboard.press('u');
    await twice(/^Upgrade/);
    await twice('Level 1 · In the stash', 'upgrade');
    await twice('Remove', 'detach');

    const [mark] = rules.workbench.marks;
    const second = await open(withTopTierSword());
    await second.take(itemsOf(second.state).find(({ tier }) => tier === TIER_MAX).uid);
    await second.twice(option(second.page, /^Workbench/));
    await second.twice(new RegExp(`^${mark}`, 'i'), 'mark');
  });

  it('starts, fights and retreats once in a ranked run', async () => {
    const { page, twice } = await hurried.visit();
    await page.goto('/play');
    await twice('Start', 'createGuest', 'startRun');
    await showing(page);
    await twice('Fight', 'advanceRun', 'fight');
    await twice('Continue');
    // An opening squad can lose, and then only another run has a retreat.
    if ((await showing(page, ['blessing', 'ended'])) === 'ended') {
      await page.getByText('Verified by the server').waitFor();
      await page.goto('/play?start=arena');
      await showing(page);
    }
    await twice('Run menu');
    await twice('Retreat');
    await twice('Retreat', 'submitRun', 'retreat');
  });
}
