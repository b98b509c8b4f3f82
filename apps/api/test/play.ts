import { eventually } from '@chaosforge/domain/testing';
import { createPolicy, playRemotely } from '@chaosforge/bots';
import { resultOf } from '@chaosforge/engine';
import { restoreRun } from '@chaosforge/replay';

export const START = `mutation ($mode: Mode! = ARENA, $chapter: Int! = 1, $setup: JSON) {
  startRun(mode: $mode, chapter: $chapter, setup: $setup) { key run { id ticket } }
}`;
export const ADVANCE = `mutation ($runId: ID!, $from: Int!, $actions: [JSON!]!) {
  advanceRun(runId: $runId, from: $from, actions: $actions) { key }
}`;
export const SUBMIT = `mutation ($runId: ID!, $from: Int!, $actions: [JSON!]!, $claim: ClaimInput) {
  submitRun(runId: $runId, from: $from, actions: $actions, claim: $claim) { id status }
}`;
export const ABANDON = 'mutation ($runId: ID!) { abandonRun(runId: $runId) { id status } }';

export const RUN_FIELDS = `
  id status ticket actions keys secret sealed replayUrl squad { position }
  result { score meritXp floorReached ochlRemaining cleared battleTicks }
  rewards { meritXp sigils seals ranked }
  rejection { code actionIndex message }`;

export const [REROLL, FIGHT, RETREAT] = ['reroll', 'fight', 'retreat'].map((type) => ({ type }));

export async function readRun(client, id) {
  return (await client.ask(`query ($id: ID!) { run(id: $id) { ${RUN_FIELDS} } }`, { id })).run;
}

/** One run, played as an honest client plays it: from the keys that it is given. */
export class Play {
  static async start(client, variables) {
    const { key, run } = (await client.ask(START, variables)).startRun;
    return Object.assign(new Play(), { client, ...run, log: [], keys: [key] });
  }

  /** Plays a whole run, and waits for its verdict. */
  static async through(client, variables) {
    const play = await Play.start(client, variables);
    await play.submit(await play.toTheEnd());
    return { play, run: await play.verdict() };
  }

  get state() {
    return restoreRun(this.ticket, this.log, this.keys).state;
  }

  at(actions) {
    return { runId: this.id, from: this.log.length, actions };
  }

  async advance(...actions) {
    const { key } = (await this.client.ask(ADVANCE, this.at(actions))).advanceRun;
    this.log.push(...actions);
    this.keys.push(key);
    return key;
  }

  /** Plays as the standard bot. Returns the last actions, which hold no draw and are not yet sent. */
  async toTheEnd(seed = this.id) {
    const policy = createPolicy('standard', seed);
    const commit = (actions) => this.advance(...actions);
    return (await playRemotely({ policy, state: this.state, commit })).unsent;
  }

  resultAfter(actions) {
    return resultOf(restoreRun(this.ticket, [...this.log, ...actions], this.keys).state);
  }

  async submit(actions, claim) {
    return (await this.client.ask(SUBMIT, { ...this.at(actions), claim })).submitRun;
  }

  verdict() {
    return eventually(async () => {
      const run = await readRun(this.client, this.id);
      return !['PLAYING', 'QUEUED'].includes(run.status) && run;
    });
  }
}
