import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chaosforge, graphql, scratchFolder } from '../src/index.js';

const BOT_BOARD = `query ($chapter: Int!) {
  leaderboard(chapter: $chapter, league: BOT) {
    entries(first: 100) { nodes { rank run { id result { score } } } }
  }
}`;

export async function botBoard(url, chapter = 1) {
  return (await graphql(url, BOT_BOARD, { chapter })).leaderboard.entries.nodes;
}

export async function download(url) {
  const response = await fetch(url);
  expect(response.status).toBe(200);
  const file = join(scratchFolder(), 'download');
  writeFileSync(file, Buffer.from(await response.arrayBuffer()));
  return file;
}

/** A ranked run's draws are secret, so the bot plays until it wins the three floors that rank. */
export async function playUntilRanked(url) {
  for (let tries = 0; tries < 5; tries += 1) {
    const bot = await chaosforge(['bot', '--server', url, '--json']);
    expect(bot).toMatchObject({ status: 0, lines: [{ status: 'VERIFIED' }] });
    if (bot.lines[0].result.floorReached >= 3) return bot.lines[0];
  }
  throw new Error('The bot lost before floor 3 five times in a row.');
}

/** The run is on its board, and its downloaded replay holds against the server's keys. */
export async function expectRankedAndProven(url, { runId, result }) {
  expect(await botBoard(url)).toContainEqual({
    rank: expect.any(Number),
    run: { id: runId, result: { score: result.score } },
  });
  const replay = await download(`${url}/api/runs/${runId}/replay`);
  const verify = await chaosforge(['verify', replay, '--server', url, '--json']);
  expect(verify).toMatchObject({ status: 0, lines: [{ valid: true, result, reason: null }] });
  return replay;
}
