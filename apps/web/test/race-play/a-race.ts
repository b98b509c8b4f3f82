import { ApiError } from '@chaosforge/client/errors';
import { currentRuleset as rules } from '@chaosforge/content';
import { plainestMoveOf, refereeBatch } from '@chaosforge/engine';
import { drawKeys, issueTicket, secretFromText, simulate } from '@chaosforge/replay';
import { openRaceRun } from '@/race/play/run/open-race-run';
import { isCommit } from '@/race/play/run/race-log';
import { RaceSync } from '@/race/play/run/race-sync';
import { StandIn } from '@/race/play/run/stand-in';
import { aTab } from '../a-run';

export const SHOP_MS = 60_000;
const PLAYER = 'ann';

/** One racer's side of a race: the engine's referee, behind a network that a test can break. */
export class RaceServer {
  log = [];
  /** The log's length at the last closed phase. */
  closedLength = 0;
  version = 1;
  silent = false;
  nowMs = 0;
  deadlineMs = SHOP_MS;
  /** What becomes of the next batches: `request` or `reply` is lost. */
  losses = [];
  requests = 0;

  constructor(readonly kind = 'ROOM') {
    const [secret, commonSecret] = ['own', 'common'].map(secretFromText);
    const race = { id: 'race', floors: 5 };
    const terms = { rules, mode: 'RACE', chapter: 1, runId: 'run', playerId: PLAYER, race };
    const { ticket } = issueTicket({ ...terms, secret, commonSecret, issuedAt: new Date(0) });
    this.secrets = { ticket, secret, commonSecret };
  }

  get committed() {
    return this.log.length > this.closedLength && isCommit(this.log.at(-1));
  }

  get state() {
    return simulate(this.secrets, this.log).state;
  }

  live() {
    const closed = this.log.slice(0, this.closedLength);
    const draws = closed.filter((action) => isCommit(action) || action.type === 'reroll');
    const keys = drawKeys(this.secrets, closed).filter((_, at) => draws[at - 1]?.type !== 'reroll');
    const { kind, version, committed, silent } = this;
    return {
      race: { id: 'race', kind, version, keys, deadline: new Date(this.deadlineMs).toISOString() },
      me: { id: 'run', committed, silent },
      now: () => this.nowMs,
      refresh: () => undefined,
    };
  }

  closePhase() {
    this.silent = !this.committed;
    if (this.silent) this.log.push(...plainestMoveOf(this.state));
    this.closedLength = this.log.length;
    this.deadlineMs = this.nowMs + SHOP_MS;
    this.version++;
  }

  take(from, batch, kind) {
    this.requests++;
    const loss = this.losses.shift();
    if (loss === 'request') throw new ApiError('NETWORK', 'lost');
    if (JSON.stringify(this.log.slice(from, from + batch.length)) !== JSON.stringify(batch)) {
      if (from < this.closedLength) throw new ApiError('PHASE_CLOSED', 'late');
      if (this.committed) throw new ApiError('ALREADY_COMMITTED', 'twice');
      if (from !== this.log.length) throw new ApiError('LOG_CONFLICT', 'differs');
      if (!refereeBatch(this, batch, kind).ok) throw new ApiError('ILLEGAL_ACTION', 'illegal');
      this.log.push(...batch);
      this.version++;
    }
    if (loss === 'reply') throw new ApiError('NETWORK', 'lost');
    return drawKeys(this.secrets, this.log.slice(0, from + batch.length)).at(-1);
  }

  api = {
    read: async () => {
      this.requests++;
      const keys = drawKeys(this.secrets, this.log).slice(0, this.committed ? -1 : undefined);
      return { ticket: this.secrets.ticket, actions: [...this.log], keys };
    },
    reroll: async (_, from, batch) => this.take(from, batch, 'reroll'),
    commit: async (_, from, batch) => void this.take(from, batch, 'commit'),
  };
}

/** A page on the race. Those that share `stored` are tabs of one browser. */
export async function aPage(server: RaceServer, stored = new Map()) {
  const storage = aTab(stored);
  storage.signedInAs(PLAYER);
  const store = await openRaceRun(storage, server.api, 'run');
  const sync = new RaceSync(store, server.api, server.live());
  const standIn = new StandIn(store, server.live());

  /** Lets time pass, with no news from the server. */
  async function wait(ms = 1_000) {
    for (const end = server.nowMs + ms; server.nowMs < end; server.nowMs += 500) {
      standIn.check();
      sync.wake();
      await new Promise(setImmediate);
    }
  }
  async function hear() {
    standIn.follow(server.live());
    sync.follow(server.live());
    await wait();
  }
  await hear();
  return { store, sync, standIn, stored, wait, hear, save: () => store.get().save };
}
