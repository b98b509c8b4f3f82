import { setTimeout as sleep } from 'node:timers/promises';
import { changeHub } from '@chaosforge/domain/hub';
import { lockPlayer } from '@chaosforge/domain/players';
import { createPolicy } from '@chaosforge/bots';
import { RankedRun, request } from '@chaosforge/client';
import { STATUS_BY_CODE } from '@chaosforge/client/errors';
import { rulesetOf } from '@chaosforge/content';
import { resultOf, startRun, step } from '@chaosforge/engine';
import { visit } from '@chaosforge/hub';

const RETRY_MS = 100;
const TRIES_MAX = 600;

/** A player who may enter every mode, and who asks each API in turn until one answers. */
export class Contestant {
  #turn = 0;
  /** How many calls had to be made again. */
  retries = 0;

  /** Its seals, squad and Ochl are put in the database, as earning them would take days. */
  static async enrol(rig) {
    const player = Object.assign(new Contestant(), { rig });
    const signUp = 'mutation { createGuest(bot: true) { token player { id } } }';
    const { createGuest } = await player.request(signUp);
    Object.assign(player, { token: createGuest.token, id: createGuest.player.id });
    await rig.database.transaction(async (tx) => {
      await tx.query(`UPDATE players SET password_hash = 'none' WHERE id = $1`, [player.id]);
      await changeHub(tx, await lockPlayer(tx, player.id), rig.now(), asVeteran);
    });
    return player;
  }

  request = async (query, variables) => {
    const { urls } = this.rig;
    for (let tries = 0; tries < TRIES_MAX; tries++) {
      try {
        const origin = urls[this.#turn++ % urls.length];
        return await request(query, variables, { origin, token: this.token });
      } catch (error) {
        if (!['NETWORK', 'UNAVAILABLE'].includes(error.code)) throw error;
      }
      this.retries++;
      await sleep(RETRY_MS);
    }
    throw new Error(`No API ever answered ${query}`);
  };

  /** A run that the server refuses to start in this mode is played in the Arena. */
  async start(mode) {
    const today = mode === 'DAILY' && (await this.request('{ daily { chapter } }'));
    const order = { mode, chapter: today.daily?.chapter ?? 1 };
    const attempt =
      (await Attempt.start(this.request, order).catch(ignoreRefusal)) ??
      // The reply to its start may have been lost.
      (await Attempt.resume(this.request));
    if (attempt) return Object.assign(attempt, { player: this });
    if (mode === 'ARENA') throw new Error('The Arena refused a run.');
    return this.start('ARENA');
  }
}

/** For `catch`: a refusal gives nothing, and a fault of the server or the test is thrown on. */
export function ignoreRefusal(error) {
  if (!(error.code in STATUS_BY_CODE)) throw error;
}

function asVeteran(context, before) {
  const { hub } = visit(context, before);
  const recruits = ['knight', 'mage'].map((position, index) => ({
    ...{ id: index + 2, position, talent: null, special: false },
  }));
  const past = {
    ...{ firstTrialDone: true, serial: 10, roster: [...hub.roster, ...recruits], squad: [1, 2, 3] },
    seals: context.rules.chapters.map(({ chapter }) => chapter),
  };
  const postings = [{ cause: 'past', amounts: { OCHL: 2_000, MERIT: 10_000 } }];
  return { ok: true, hub: { ...hub, ...past }, postings };
}

/** One run as its player knows it: what the server has acknowledged, and the state on the screen. */
class Attempt extends RankedRun {
  /** Each batch that the server took, with the key that it gave for it. */
  draws = [];
  policy = createPolicy('standard', this.id);
  firstKey = this.keys[0];
  state = this.restore();

  begin(ticket, key) {
    this.state = startRun(rulesetOf(ticket.ruleset), ticket, key);
  }

  /** Plays actions on the screen, and passes over any that the engine refuses. */
  show(actions, key) {
    for (const action of actions) this.state = step(this.state, action, key).state ?? this.state;
  }

  async advance(actions) {
    const from = this.actions.length;
    const key = await super.advance(actions);
    this.draws.push({ from, actions, key });
    return key;
  }

  /** Plays so many turns, or to the end. Gives the last actions, which hold no draw and are unsent. */
  async playOn(turns = Infinity) {
    const played = await this.play(this.policy, { state: this.state, until: () => turns-- <= 0 });
    this.state = played.state;
    return played.unsent;
  }

  /** The same, but it retreats if the run is not over by then. */
  async playOut(turns) {
    const unsent = await this.playOn(turns);
    const retreat = this.state.phase === 'ended' ? [] : [{ type: 'retreat' }];
    this.show(retreat);
    return [...unsent, ...retreat];
  }

  get claim() {
    const { score, meritXp } = resultOf(this.state);
    return { score, meritXp };
  }
}
