import { compacted, Run } from '@chaosforge/domain/runs';
import { eventually, insertRankedRun } from '@chaosforge/domain/testing';
import { HeldBytes, SHARED_BYTES_MAX } from '../../src/held-bytes.js';
import { httpRefusal, refusalIn } from '../client.js';
import { useServer } from '../harness.js';
import { Play, REROLL } from '../play.js';

const server = useServer({ worker: false });

const items = Array.from({ length: 30 }, (_, item) => ({ item, x: 0, y: 0, turns: 0 }));
const pack = { type: 'pack', member: 0, items };
const LARGEST_LOG = Array(Math.floor((2 << 20) / (JSON.stringify(pack).length + 1))).fill(pack);

let player;
const runs = [];
beforeAll(async () => {
  player = await server.guest();
  for (let count = 0; count < 5; count++) {
    const run = await insertRankedRun(server.database, { playerId: player.id, at: new Date() });
    const play = { ticket: run.ticket, actions: LARGEST_LOG };
    await server.database.manager.update(Run, run.id, {
      ...compacted(play),
      secret: '5e'.repeat(32),
    });
    runs.push(run);
  }
});

const logsOf = (count) => `{ runs(first: ${count}) { nodes { actions } } }`;
const OVER_BUDGET = { code: 'LIMIT_EXCEEDED', limit: 'answerBytes', max: 8 << 20 };

it('gives four of the largest logs, and refuses a fifth', async () => {
  const { nodes } = (await server.visitor.ask(logsOf(4))).runs;
  expect(nodes.map(({ actions }) => actions.length)).toEqual(Array(4).fill(LARGEST_LOG.length));
  expect(await server.visitor.refusal(logsOf(5))).toMatchObject(OVER_BUDGET);
});

it('charges for each time that a log is sent, over a socket too', async () => {
  const fields = `(id: "${runs[0].id}") { ${[...'abcde'].map((alias) => `${alias}: actions`)} }`;
  expect(await server.visitor.refusal(`{ run${fields} }`)).toMatchObject(OVER_BUDGET);
  const socket = server.visitor.subscribe(`subscription { runUpdated${fields} }`);
  expect(refusalIn(await socket.next())).toMatchObject(OVER_BUDGET);
});

it('gives tickets without unpacking logs', async () => {
  const { id, ticket } = runs[0];
  const damage = `UPDATE runs SET packed = substring(packed FOR 1000) || '\\x00' WHERE id = $1`;
  await server.database.query(damage, [id]);
  expect(await server.visitor.ask(`{ run(id: "${id}") { ticket } }`)).toEqual({ run: { ticket } });
});

it('says to retry a long log while others fill the memory, and still serves short ones', async () => {
  const others = new HeldBytes();
  // This needs all that the answers above held to have been given back.
  await eventually(async () => others.tryHold(SHARED_BYTES_MAX));
  const { id } = runs[1];
  const feed = () => server.visitor.subscribe(`subscription { runFeed(id: "${id}") { from } }`);
  const refusals = [
    await server.visitor.refusal(logsOf(1)),
    await httpRefusal(server.visitor.get(`/api/runs/${id}/replay`)),
    refusalIn(await feed().next()),
  ];
  expect(refusals.map(({ code }) => code)).toEqual(Array(3).fill('UNAVAILABLE'));
  await (await Play.start(player)).advance(REROLL);
  expect((await player.ask('{ me { openRun { actions } } }')).me.openRun.actions).toEqual([REROLL]);

  others.release();
  await server.visitor.ask(logsOf(1));
  expect((await feed().next()).data).toEqual({ runFeed: { from: 0 } });
});
