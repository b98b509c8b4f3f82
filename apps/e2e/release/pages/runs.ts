import { createPolicy, playPractice } from '@chaosforge/bots';
import { RankedRun } from '@chaosforge/client';
import { replayOf, verifyRun } from '@chaosforge/replay';
import type { Page } from 'playwright-core';

/** The first of a bot's Practice runs that is as wanted. Tuning cannot break a search. */
export function replayWhere(wanted, policy = 'standard') {
  for (let seed = 0; seed < 200; seed++) {
    const replay = playPractice({ chapter: 1, policy, seed: String(seed) });
    if (wanted(replay.result)) return replay;
  }
  throw new Error('No run ends that way.');
}

/** The replay of a run that was given up at this moment. */
export function retreatAt({ ticket, secret, actions }) {
  const play = { ticket, secret, actions: [...actions, { type: 'retreat' }] };
  return replayOf(play, verifyRun(play).result);
}

/** The same run, by a player in cosmetics of these kinds. */
export function dressed(replay, kinds: string[]) {
  const looks = Object.fromEntries(kinds.map((kind) => [kind, `blossom_${kind}`]));
  return { ...replay, ticket: { ...replay.ticket, looks } };
}

export function fileOf(content, name = 'run.cfreplay') {
  const text = typeof content === 'string' ? content : JSON.stringify(content);
  return { name, mimeType: 'application/octet-stream', buffer: Buffer.from(text) };
}

export async function dropFile(page: Page, file: string | Buffer, name = 'run.cfreplay') {
  await page.evaluate(
    ([base64, named]) => {
      const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([bytes], named));
      document.body.dispatchEvent(
        new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }),
      );
    },
    [Buffer.from(file).toString('base64'), name],
  );
}

/** Drops a replay on the page for files, once that is ready for it. */
export async function dropReplay(page: Page, replay) {
  await page.waitForFunction(() => !!document.querySelector('input[type=file]'));
  await dropFile(page, JSON.stringify(replay));
  await page.waitForFunction(() => !!document.querySelector('[data-narration]'));
}

export async function watchFile(page: Page, replay) {
  await page.goto('/runs/file');
  await dropReplay(page, replay);
}

/** Requests to the API as the page's player, whose cookie only the browser has. */
const requesterOf =
  (page: Page) =>
  async (query: string, variables = {}) => {
    const { data, errors } = await (
      await page.request.post('/graphql', { data: { query, variables } })
    ).json();
    if (errors) throw new Error(JSON.stringify(errors));
    return data;
  };

/** The value of an operation's one field, asked for as the page's player. */
export async function call(page: Page, query: string, variables = {}) {
  return Object.values(await requesterOf(page)(query, variables))[0];
}

export async function aPlayer(site, name: string): Promise<Page> {
  const page = await site.visit();
  const register =
    'mutation ($name: String!) { register(name: $name, password: "long enough") { token } }';
  await call(page, register, { name });
  return page;
}

/**
 * Starts a ranked run, and has a bot play it until it has won some floors or has ended.
 * `end` submits it, with a retreat if it is not over.
 */
export async function playRanked(page: Page, { floors = 10, mode = 'ARENA', chapter = 1 } = {}) {
  const run = await RankedRun.start(requesterOf(page), { mode, chapter });
  const until = ({ floorsWon }) => floorsWon >= floors;
  const { state } = await run.play(createPolicy('standard', run.id), { until });
  const ending = state.phase === 'ended' ? [] : [{ type: 'retreat' }];
  return Object.assign(run, { state, end: (actions = ending) => run.submit(actions) });
}

/** What is on the stage, as a data URL. */
export function stageOf(page: Page) {
  return page.locator('canvas').evaluate(async (canvas: HTMLCanvasElement) => {
    // A new stage paints once its size has been observed, which takes a frame.
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    return canvas.toDataURL();
  });
}
