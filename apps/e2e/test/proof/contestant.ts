import { setTimeout as sleep } from 'node:timers/promises';
import { changeHub } from '@chaosforge/domain/hub';
import { lockPlayer } from '@chaosforge/domain/players';
import { createPolicy, playRemotely } from '@chaosforge/bots';
import { rulesetOf } from '@chaosforge/content';
import { resultOf, startRun, step } from '@chaosforge/engine';
import { visit } from '@chaosforge/hub';

const RETRY_MS = 100;
const TRIES_MAX = 600;

const START = `mutation ($mode: Mode!, $chapter: Int!, $setup: JSON) {
  startRun(mode: $mode, chapter: $chapter, setup: $setup) { run { id ticket keys } }
}`;
const ADVANCE = `mutation ($runId: ID!, $from: Int!, $actions: [JSON!]!) {
  advanceRun(runId: $runId, from: $from, actions: $actions) { key }
}`;
const SUBMIT = `mutation ($runId: ID!, $from: Int!, $actions: [JSON!]!, $claim: ClaimInput) {
  submitRun(runId: $runId, from: $from, actions: $actions, claim: $claim) { id }
}`;

/** A player who may enter every mode, and who asks each API in turn until one answers. */
export class Contestant {
  #turn = 0;
  /** How many calls had to be made again. */
  retries = 0;

  /** Its seals, squad and Ochl are put in the database, as earning them would take days. */
  static async enrol(rig) {
    const player = Object.assign(new Contestant(), { rig });
    const { data } = await player.call(
      'mutation { createGuest(bot: true) { token player { id } } }',
    );
    Object.assign(player, { token: data.token, id: data.player.id });
    await rig.database.transaction(async (tx) => {
      await tx.query(`UPDATE players SET password_hash = 'none' WHERE id = $1`, [player.id]);
      await changeHub(tx, await lockPlayer(tx, player.id), rig.now(), asVeteran);
    });
    return player;
  }

  /** Gives `data`, the value of the operation's one field, or the `code` of a refusal. */
  async call(query, variables) {
    for (let tries = 0; tries < TRIES_MAX; tries++) {
      const { data, errors } = await this.#post(query, variables).catch(() => ({}));
      const code = errors?.[0].extensions.code;
      if (code === 'INTERNAL_SERVER_ERROR') throw new Error(`A server error answered ${query}`);
      if (code && code !== 'UNAVAILABLE') return { code };
      if (data && !code) return { data: Object.values(data)[0] };
      this.retries++;
      await sleep(RETRY_MS);
    }
    throw new Error(`No API ever answered ${query}`);
  }

  /** A run that the server refuses to start in this mode is played in the Arena. */
  async start(mode, setup) {
    const daily = mode === 'DAILY' && (await this.call('{ daily { chapter } }')).data;
    const { data, code } = await this.call(START, { mode, chapter: daily?.chapter ?? 1, setup });
    if (data) return new Attempt(this, data.run);
    // The reply to its start was lost.
    const { openRun } = (await this.call('{ me { openRun { id ticket keys } } }')).data;
    if (openRun) return new Attempt(this, openRun);
    if (mode === 'ARENA' && !setup) throw new Error(`The Arena refused a run: ${code}`);
    return this.start('ARENA');
  }

  async #post(query, variables) {
    const { urls } = this.rig;
    const response = await fetch(`${urls[this.#turn++ % urls.length]}/graphql`, {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        ...(this.token && { authorization: `Bearer ${this.token}` }),
      },
      body: JSON.stringify({ query, variables }),
    });
    return response.json();
  }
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
class Attempt {
  /** Each batch that the server took, with the key that it gave for it. */
  draws = [];
  committed = 0;

  constructor(player, { id, ticket, keys: [firstKey] }) {
    Object.assign(this, { player, id, ticket, firstKey });
    this.policy = createPolicy('standard', id);
    this.begin(ticket, firstKey);
  }

  begin(ticket, key) {
    this.state = startRun(rulesetOf(ticket.ruleset), ticket, key);
  }

  /** Plays actions on the screen, and passes over any that the engine refuses. */
  show(actions, key) {
    for (const action of actions) this.state = step(this.state, action, key).state ?? this.state;
  }

  async advance(actions, from = this.committed) {
    const { data, code } = await this.player.call(ADVANCE, { runId: this.id, from, actions });
    if (code) return { code };
    this.draws.push({ from, actions, key: data.key });
    this.committed = Math.max(this.committed, from + actions.length);
    return data;
  }

  /** Plays so many turns, or to the end. Gives the last actions, which hold no draw and are unsent. */
  async playOn(turns = Infinity) {
    const commit = async (actions) => {
      const { key, code } = await this.advance(actions);
      if (code) throw new Error(`A turn of ${this.id} was refused: ${code}`);
      return key;
    };
    const { policy, state } = this;
    const played = await playRemotely({ policy, state, commit, until: () => turns-- <= 0 });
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

  submit(actions, claim) {
    return this.player.call(SUBMIT, { runId: this.id, from: this.committed, actions, claim });
  }
}
