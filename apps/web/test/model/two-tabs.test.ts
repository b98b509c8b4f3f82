import { currentRuleset as rules } from '@chaosforge/content';
import { diceFrom, goodsOf, isDraw } from '@chaosforge/engine';
import { issuePracticeTicket, secretFromText } from '@chaosforge/replay';
import { jest } from '@jest/globals';
import { practiseFrom, startRanked } from '@/play/launch';
import { hasEnded, unsentOf, withUndo } from '@/play/run/progress';
import { RunStore } from '@/play/run/run-store';
import { isRanked } from '@/play/run/save-format';
import { openRankedRun, sendUnsent } from '@/play/run/send-unsent';
import { idOf, SaveStorage } from '@/play/run/save-storage';
import { signOut } from '@/play/sign-out';
import { aTab } from '../a-run';
import { Browser, Page } from './browser';
import { Server } from './server';

// Two tabs and two accounts, on the site's own storage, store, sync and launching. The model is
// one list for each run: the moves that a tab accepted, less those that were undone.

const SEEDS = 20;
const STEPS = 400;
const FLIGHT_STEPS_MAX = 15;
const PLAYERS = ['ann', 'bob'];
const ignore = () => undefined;

class Trial {
  readonly browser: Browser;
  readonly pages: Page[];
  readonly played = new Map();
  private readonly dice;
  private readonly reader;

  constructor(
    seed: number,
    private readonly seen: Set<string>,
  ) {
    this.dice = diceFrom(secretFromText(`tabs ${seed}`));
    this.browser = new Browser(new Server(seed));
    this.browser.cookie = 'ann';
    this.pages = [new Page(this.browser), new Page(this.browser)];
    this.pages[0].storage.signedInAs('ann');
    this.reader = aTab(this.browser.stored);
  }

  private pick = (list) => list[this.dice.below(list.length || 1)];
  private flight = () => this.pick([...this.browser.flights]);

  /** Each thing that can happen, and its weight. */
  private readonly events = {
    move: [30, (page) => this.move(page)],
    undo: [3, (page) => this.undo(page)],
    retreat: [1, (page) => this.move(page, { type: 'retreat' })],
    leave: [2, (page) => (page.store?.saves.leave(), page.toLobby())],
    resume: [5, (page) => this.resume(page)],
    start: [5, (page) => this.start(page)],
    practise: [1, (page) => this.practise(page)],
    reload: [3, (page) => this.reload(page)],
    hearOtherTab: [8, (page) => page.storage.announce()],
    askWho: [3, (page) => void page.refresh().catch(ignore)],
    signOut: [1, (page) => this.signOut(page)],
    signIn: [5, () => (this.browser.cookie ??= this.pick(PLAYERS))],
    swapCookie: [1, () => (this.browser.cookie = this.pick(PLAYERS))],
    reply: [35, () => this.flight()?.land()],
    loseRequest: [2, () => this.flight()?.lose()],
    loseReply: [4, () => this.loseReply()],
    goOffline: [1, () => (this.browser.offline = true)],
    goOnline: [6, () => (this.browser.offline = false)],
  };

  private readonly deck = Object.values(this.events).flatMap(([weight, event]) =>
    Array(weight).fill(event),
  );

  async step() {
    const { browser } = this;
    browser.step++;
    this.pick(this.deck)(this.pick(this.pages));
    for (const flight of browser.flights)
      if (browser.step - flight.sentAt > FLIGHT_STEPS_MAX) flight.lose();
    await jest.advanceTimersByTimeAsync(500);
    this.check();
  }

  private record(store) {
    const { save } = store.get();
    const { runId, playerId } = save.ticket;
    const owner = isRanked(save) ? playerId : store.saves.player;
    if (!this.played.has(runId)) this.played.set(runId, { owner, moves: [] });
    return this.played.get(runId);
  }

  private actionIn(state) {
    if (state.phase === 'blessing') return { type: 'bless', choice: this.dice.below(3) };
    const row = { type: 'row', member: this.dice.below(3), row: this.pick(['front', 'back']) };
    const offer = this.dice.below(state.offers.length);
    const item = this.pick([{ uid: 1 }, ...goodsOf(state)]).uid;
    // Any of these may be refused.
    const any = this.pick([
      { type: 'buy', offer },
      { type: 'lock', offer, locked: true },
      { type: 'sell', item },
      { type: 'move', item },
    ]);
    return this.pick([{ type: 'fight' }, { type: 'reroll' }, row, row, any, any]);
  }

  private move(page, chosen?) {
    const { store } = page;
    if (!store || hasEnded(store.get()) || store.get().save.pending) return;
    const action = chosen ?? this.actionIn(store.get().state);
    const record = this.record(store);
    const refusal = store.play([action]);
    if (refusal === 'outdated') this.seen.add('a press on an outdated tab');
    if (refusal) return;
    expect(record.owner).toBe(this.reader.player);
    record.moves.push(action);
    if (isDraw(action) && this.browser.offline) this.seen.add('a draw while offline');
  }

  private undo({ store }) {
    if (!store || store.pull()) return;
    const before = store.get();
    store.update(withUndo);
    if (store.get() !== before) this.record(store).moves.pop();
  }

  /** Continue, in a lobby that may list an old copy. */
  private resume(page) {
    const run = this.pick(page.listed);
    if (page.store) return;
    if (!run) {
      const listing = openRankedRun(new SaveStorage(page.storage), page.api);
      void listing.then(() => page.store || page.toLobby(), ignore);
      return;
    }
    const kept = new SaveStorage(page.storage).load(idOf(run));
    if (kept?.save.revision > run.save.revision) this.seen.add('Continue on an old copy');
    page.open(run);
  }

  private start(page) {
    if (page.store) return;
    const started = startRanked({ mode: 'ARENA', chapter: 1 }, page.refresh, page);
    const pressedBy = page.storage.player;
    void started.then(
      (run) => {
        if (pressedBy !== 'visitor' && run.save.ticket.playerId !== pressedBy)
          this.browser.misdirected.push(['start', pressedBy]);
        page.open(run);
      },
      () => page.store || page.toLobby(),
    );
  }

  private practise(page) {
    const { player } = page.storage;
    if (player === 'visitor') return;
    const going = new SaveStorage(page.storage).nextToEvict;
    const secret = secretFromText(String(this.browser.step));
    const { ticket } = issuePracticeTicket({ rules, chapter: 1, secret });
    const done = new SaveStorage(page.storage)
      .runs()
      .filter((run) => !isRanked(run.save) && hasEnded(run));
    for (const run of [going ?? [], done].flat()) this.played.delete(idOf(run));
    page.open(practiseFrom({ ticket, secret, actions: [] }, page));
  }

  private reload(page) {
    const { store } = page;
    const fresh = new Page(this.browser, page.session);
    page.close();
    this.pages[this.pages.indexOf(page)] = fresh;
    const { current } = new SaveStorage(fresh.storage);
    if (store && !store.closeReason && !hasEnded(store.get())) {
      expect(idOf(current)).toBe(idOf(store.get()));
      if (store.get().save.pending) this.seen.add('a reload with a draw under way');
    }
    if (current) fresh.open(current);
    else fresh.toLobby();
  }

  private loseReply() {
    const flight = this.flight();
    flight?.arrive();
    flight?.lose();
  }

  private signOut(page) {
    const { browser } = this;
    const { player } = page.storage;
    if (player === 'visitor') return;
    page.toLobby();
    const logout = async () => {
      await page.request(ignore);
      browser.cookie = null;
    };
    void signOut(player, logout, page).then(() => {
      // The player was asked about their Practice runs.
      for (const [id, { owner }] of this.played)
        if (owner === player && !browser.server.runs.has(id)) this.played.delete(id);
      const saves = new SaveStorage(this.reader, player);
      const unsent = saves.runs().filter(({ save }) => isRanked(save) && unsentOf(save).length);
      const beyond = this.reader.of(player).names().length - unsent.length;
      if (beyond !== 0) browser.misdirected.push(['left behind', player]);
      if (unsent.length > 0) this.seen.add('a sign-out with unsent moves');
    }, ignore);
  }

  /** Every accepted move is in its owner's save or on the server, and nothing else is. */
  private check() {
    const { server, misdirected, stored } = this.browser;
    expect(misdirected).toEqual([]);
    for (const [id, { owner, moves }] of this.played) {
      const committed = server.runs.get(id)?.actions ?? [];
      const save = JSON.parse(stored.get(`chaosforge.player.${owner}.run.${id}`) ?? 'null');
      const saved = save ? [...save.actions, ...unsentOf(save)] : [];
      const held = saved.length > committed.length ? saved : committed;
      if (JSON.stringify(held) !== JSON.stringify(moves)) expect(held).toEqual(moves);
    }
  }

  /** Each player comes back on a sound network, and retreats from their open run. */
  async finish() {
    const { browser } = this;
    for (const page of this.pages) page.close();
    browser.flights.clear();
    browser.send = async (handle) => handle(browser.cookie);
    for (const player of PLAYERS) {
      browser.cookie = player;
      const page = new Page(browser);
      await page.refresh();
      const saves = new SaveStorage(page.storage);
      const open = await openRankedRun(saves, page.api);
      if (open) this.move({ store: new RunStore(saves, open) }, { type: 'retreat' });
      await sendUnsent(saves, page.api);
    }
  }
}

beforeEach(() => void jest.useFakeTimers());
afterEach(() => {
  jest.useRealTimers();
  jest.restoreAllMocks();
});

it('loses no move, and credits none to another player', async () => {
  // Pauses between tries are the only chance that the seed does not decide.
  jest.spyOn(Math, 'random').mockReturnValue(0.5);
  const seen = new Set<string>();
  for (let seed = 0; seed < SEEDS; seed++) {
    const trial = new Trial(seed, seen);
    try {
      for (let step = 0; step < STEPS; step++) await trial.step();
      await trial.finish();
      for (const [id, { ticket, status, actions }] of trial.browser.server.runs) {
        const { owner, moves } = trial.played.get(id);
        expect([ticket.playerId, status, actions]).toEqual([owner, 'VERIFIED', moves]);
        seen.add(`a run of ${owner}`);
      }
    } catch (failure) {
      failure.message = `Seed ${seed}, step ${trial.browser.step}: ${failure.message}`;
      throw failure;
    }
    jest.clearAllTimers();
  }
  expect([...seen].sort()).toEqual([
    'Continue on an old copy',
    'a draw while offline',
    'a press on an outdated tab',
    'a reload with a draw under way',
    'a run of ann',
    'a run of bob',
    'a sign-out with unsent moves',
  ]);
});
