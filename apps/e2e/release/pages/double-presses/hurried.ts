import { parse } from 'graphql';
import type { Locator, Page } from 'playwright-core';
import { eventually } from '../../../src/index.js';
import { inputOn, type Device } from '../../../test/browser/double-press.js';
import { saveOf } from '../../../test/browser/saves.js';
import { button } from '../../../test/browser/table.js';
import { PHONE } from '../../../test/browser/visit.js';
import { DESKTOP } from '../world.js';

function mutationIn(body: string | null): string[] {
  const [operation] = body ? parse(JSON.parse(body).query).definitions : [];
  if (operation?.operation !== 'mutation') return [];
  return operation.selectionSet.selections
    .map(({ name }) => name.value)
    .filter((name) => name !== 'countView');
}

async function actionsOn(page: Page): Promise<string[]> {
  const save = await saveOf(page);
  return save ? [...save.actions, ...save.moves.flat()].map(({ type }) => type) : [];
}

/** Notes each press that gets as far as the page. A label passes its own on, under the same time. */
function countPresses() {
  window.presses = new Set();
  document.addEventListener('click', ({ timeStamp }) => window.presses.add(timeStamp), true);
}

/** A player who presses everything twice, and adds what that sends to `tried`. */
export function hurriedIn(world, device: Device, tried = new Set<string>()) {
  async function visit(player?) {
    const page: Page = await world.visit({
      ...(device === 'touch' ? PHONE : DESKTOP),
      hurried: true,
      reducedMotion: 'reduce',
      storageState: await player?.request.storageState(),
    });
    await page.addInitScript(countPresses);
    const input = await inputOn(page);
    const [sent, answered] = [[], []];
    page.on('request', (request) => sent.push(...mutationIn(request.postData())));
    page.on('response', (reply) => answered.push(...mutationIn(reply.request().postData())));

    /**
     * The second press comes once the first has had its effects, which are mutations of the API
     * and then actions of a run. It must reach nothing, and they must happen once.
     */
    async function twice(control: Locator | string | RegExp, ...effects: string[]) {
      const target = control.locator ? control : button(page, control).last();
      await target.waitFor();
      const playing = (await page.locator('[data-showing]').count()) > 0;
      const played = playing ? (await actionsOn(page)).length : 0;
      const actions = async () => (playing ? (await actionsOn(page)).slice(played) : []);
      sent.length = answered.length = 0;
      await page.evaluate(() => window.presses.clear());

      await input.twice(device, target, () =>
        eventually(
          async () => expect([...answered, ...(await actions())]).toEqual(effects),
          20_000,
        ),
      );
      const presses = await page.evaluate(async () => {
        await new Promise(requestAnimationFrame);
        return window.presses.size;
      });
      expect([String(target), presses]).toEqual([String(target), 1]);
      expect([...sent, ...(await actions())]).toEqual(effects);
      for (const effect of effects) tried.add(effect);
    }

    async function fill(fields: Record<string, string>) {
      for (const [label, value] of Object.entries(fields)) {
        await page.getByLabel(label, { exact: true }).last().fill(value);
      }
    }

    const tab = (name: string) => twice(page.getByRole('radio', { name, exact: true }));
    return { page, input, twice, fill, tab };
  }

  return { device, tried, visit };
}
