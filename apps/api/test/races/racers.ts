import * as races from '@chaosforge/client/races';
import { AdvanceRun } from '@chaosforge/client/runs';
import { runOutRaceClock } from '@chaosforge/domain/testing';
import { plainestMoveOf } from '@chaosforge/engine';
import { restoreRun } from '@chaosforge/replay';

/** A race as a test drives it. Each step reads what it needs from the server, and keeps nothing. */
export class TestRace {
  constructor(server, { id, code }, clients) {
    Object.assign(this, { server, id, code, clients });
  }

  /** A lobby of five floors. The first client hosts it, and the others have joined. */
  static async host(server, clients, terms = {}) {
    const [host, ...others] = clients;
    const { createRace } = await host.ask(races.CreateRace, { floors: 5, ...terms });
    for (const client of others) await client.ask(races.JoinRace, { code: createRace.code });
    return new TestRace(server, createRace, clients);
  }

  static async start(server, clients, terms) {
    const race = await TestRace.host(server, clients, terms);
    await race.ask(clients[0], races.StartRace);
    return race;
  }

  async ask(client, operation, variables) {
    return Object.values(await client.ask(operation, { id: this.id, ...variables }))[0];
  }

  refusal(client, operation, variables) {
    return client.refusal(operation, { id: this.id, ...variables });
  }

  read(client = this.server.visitor) {
    return this.ask(client, races.ReadRace);
  }

  async racerOf(client) {
    return (await this.read()).racers.find(({ player }) => player?.id === client.id);
  }

  /** A racer's run, as they or another see it. */
  async runOf(client, viewer = client) {
    const { id } = await this.racerOf(client);
    return { id, ...(await this.ask(viewer, races.ReadRaceRun, { id })) };
  }

  /** The variables of a commit in the open phase: by default, of the plainest move. */
  async moveOf(client, choose = plainestMoveOf) {
    const { ticket, actions, keys } = await this.runOf(client);
    return { from: actions.length, actions: choose(restoreRun(ticket, actions, keys).state) };
  }

  async commit(client, choose) {
    return this.ask(client, races.CommitRace, await this.moveOf(client, choose));
  }

  async reroll(client, before = []) {
    const { id: runId, actions: log } = await this.runOf(client);
    const actions = [...before, { type: 'reroll' }];
    return (await client.ask(AdvanceRun, { runId, from: log.length, actions })).advanceRun.key;
  }

  async playPhase(clients = this.clients) {
    for (const client of clients) await this.commit(client);
  }

  async finish(clients = this.clients) {
    while ((await this.read()).status === 'RACING') await this.playPhase(clients);
    return this.read();
  }

  async runOutClock() {
    await runOutRaceClock(this.server.database, this.id);
    return this.read();
  }

  /** The room's next race, with the same clients. */
  async next() {
    const { nextRaceId: id } = await this.read();
    return new TestRace(this.server, { id, code: this.code }, this.clients);
  }

  watch(client = this.server.visitor) {
    const feed = client.subscribe(races.WatchRace, { id: this.id });
    const until = async (matches) =>
      (await feed.until(({ raceUpdated }) => matches(raceUpdated))).raceUpdated;
    return { ...feed, until };
  }
}

export function guests(server, count) {
  return Promise.all(Array.from({ length: count }, () => server.guest()));
}
