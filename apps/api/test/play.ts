import { eventually } from '@chaosforge/domain/testing';
import { createPolicy } from '@chaosforge/bots';
import { RankedRun } from '@chaosforge/client';
import { resultOf } from '@chaosforge/engine';
import { restoreRun } from '@chaosforge/replay';

/** `StartRun` with defaults, for a test that cares only whether a run starts. */
export const START = `mutation ($mode: Mode! = ARENA, $chapter: Int! = 1, $setup: JSON) {
  startRun(mode: $mode, chapter: $chapter, setup: $setup) { key run { id ticket } }
}`;
export {
  AbandonRun as ABANDON,
  AdvanceRun as ADVANCE,
  SubmitRun as SUBMIT,
} from '@chaosforge/client/runs';

export const RUN_FIELDS = `
  id status ticket actions keys secret sealed replayUrl squad { position }
  result { score meritXp floorReached ochlRemaining cleared battleTicks }
  rewards { meritXp sigils seals ranked }
  rejection { code actionIndex message }`;

export const [REROLL, FIGHT, RETREAT] = ['reroll', 'fight', 'retreat'].map((type) => ({ type }));

export async function readRun(client, id) {
  return (await client.ask(`query ($id: ID!) { run(id: $id) { ${RUN_FIELDS} } }`, { id })).run;
}

/** The client's `RankedRun`, with what tests ask of it. */
export class Play {
  #run;

  constructor(client, run) {
    this.#run = run;
    Object.assign(this, {
      client,
      id: run.id,
      ticket: run.ticket,
      log: run.actions,
      keys: run.keys,
    });
  }

  static async start(client, variables) {
    const order = { mode: 'ARENA', chapter: 1, ...variables };
    return new Play(client, await RankedRun.start(client.ask.bind(client), order));
  }

  static async resume(client) {
    return new Play(client, await RankedRun.resume(client.ask.bind(client)));
  }

  /** Plays a whole run, and waits for its verdict. */
  static async through(client, variables) {
    const play = await Play.start(client, variables);
    await play.submit(await play.toTheEnd());
    return { play, run: await play.verdict() };
  }

  get state() {
    return this.#run.restore();
  }

  at(actions) {
    return { runId: this.id, from: this.log.length, actions };
  }

  advance(...actions) {
    return this.#run.advance(actions);
  }

  /** Plays as the standard bot. Returns the last actions, which hold no draw and are not yet sent. */
  async toTheEnd(seed = this.keys[0]) {
    return (await this.#run.play(createPolicy('standard', seed))).unsent;
  }

  resultAfter(actions) {
    return resultOf(restoreRun(this.ticket, [...this.log, ...actions], this.keys).state);
  }

  submit(actions, claim) {
    return this.#run.submit(actions, claim);
  }

  verdict() {
    return eventually(async () => {
      const run = await readRun(this.client, this.id);
      return !['PLAYING', 'QUEUED'].includes(run.status) && run;
    });
  }
}
