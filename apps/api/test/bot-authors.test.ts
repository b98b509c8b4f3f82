import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stateJsonSchema } from '@chaosforge/replay/view';
import { jest } from '@jest/globals';
import { z } from 'zod';
import { useServer } from './harness.js';

const server = useServer();
let played;

it('the bot in docs/api.md gets a run verified', async () => {
  const page = await readFile(new URL('../../../docs/api.md', import.meta.url), 'utf8');
  const folder = await mkdtemp(join(tmpdir(), 'chaosforge-bot-'));
  await writeFile(join(folder, 'bot.mjs'), /```js\n(.*?)```/s.exec(page)[1]);
  process.env.CHAOSFORGE_URL = server.url;
  const print = jest
    .spyOn(console, 'log')
    .mockImplementation((line) => (played = JSON.parse(line)));
  try {
    await import(join(folder, 'bot.mjs'));
  } finally {
    print.mockRestore();
    await rm(folder, { recursive: true });
  }
  expect(played).toMatchObject({ status: 'VERIFIED', result: { score: expect.any(Number) } });
});

it("the JSON Schemas accept that bot's replay and actions, and not nonsense", async () => {
  const read = async (path) => (await server.visitor.get(path)).json();
  const replay = await read(`/api/runs/${played.id}/replay`);
  const replaySchema = z.fromJSONSchema(await read('/api/schemas/replay.json'));
  const actionSchema = z.fromJSONSchema(await read('/api/schemas/action.json'));

  expect(replaySchema.safeParse(replay).success).toBe(true);
  expect(replaySchema.safeParse({ ...replay, secret: 7 }).success).toBe(false);
  expect(replay.actions.map(({ type }) => type)).toContain('fight');
  expect(actionSchema.array().safeParse(replay.actions).success).toBe(true);
  expect(actionSchema.safeParse({ type: 'bless' }).success).toBe(false);
});

it('the JSON Schema of the state is published', async () => {
  expect(await (await server.visitor.get('/api/schemas/state.json')).json()).toEqual(
    stateJsonSchema(),
  );
});

it('the explorer is one page, which may load nothing from elsewhere', async () => {
  const response = await server.visitor.get('/api/explorer');
  expect(response.headers.get('content-security-policy')).toMatch(
    /^default-src 'self' data: blob:/,
  );
  expect((await response.text()).includes('<title>Chaosforge API</title>')).toBe(true);
});
