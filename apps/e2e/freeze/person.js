import { eventually } from '@chaosforge/domain/testing';
import { createPolicy, playRemotely } from '@chaosforge/bots';
import { rulesetOf } from '@chaosforge/content';
import { resultOf, startRun } from '@chaosforge/engine';
import { graphql } from '../dist/graphql.js';

const PASSWORD = 'frozen for good';

/** Somebody who uses the API. As JSON, it is what is needed to sign in as them. */
export class Person {
  #url;

  constructor(url) {
    this.#url = url;
  }

  send(query, variables) {
    return graphql(this.#url, query, variables, this.token);
  }

  async ask(field) {
    return Object.values(await this.send(`{ ${field} }`))[0];
  }

  async do(field) {
    return Object.values(await this.send(`mutation { ${field} }`))[0];
  }

  async register(name) {
    const person = await this.#signUp(`register(name: "${name}", password: "${PASSWORD}")`);
    return Object.assign(person, { password: PASSWORD });
  }

  becomeBot() {
    return this.#signUp('createGuest(bot: true)');
  }

  /** Plays as `standard` does, and gives the run with its verdict. */
  async play(mode, chapter = 1, claimFor = (truth) => truth) {
    const { key, run } = await this.do(
      `startRun(mode: ${mode}, chapter: ${chapter}) { key run { id ticket } }`,
    );
    let from = 0;
    const send = async (mutation, actions, rest) => {
      const query = `mutation ($actions: [JSON!]!) {
        sent: ${mutation}(runId: "${run.id}", from: ${from}, actions: $actions ${rest}
      }`;
      from += actions.length;
      return (await this.send(query, { actions })).sent;
    };
    const { state, unsent } = await playRemotely({
      policy: createPolicy('standard', run.id),
      state: startRun(rulesetOf(run.ticket.ruleset), run.ticket, key),
      commit: async (actions) => (await send('advanceRun', actions, ') { key }')).key,
    });
    const { score, meritXp } = claimFor(resultOf(state));
    await send('submitRun', unsent, `claim: { score: ${score}, meritXp: ${meritXp} }) { id }`);
    return eventually(async () => {
      const judged = await this.ask(`run(id: "${run.id}") { id status result { cleared } }`);
      return judged.status !== 'QUEUED' && judged;
    });
  }

  async clear(mode, chapter) {
    for (;;) {
      const run = await this.play(mode, chapter);
      if (run.result.cleared) return run;
    }
  }

  async #signUp(call) {
    const { token, player } = await this.do(`${call} { token player { id name } }`);
    return Object.assign(new Person(this.#url), { token, ...player });
  }
}
