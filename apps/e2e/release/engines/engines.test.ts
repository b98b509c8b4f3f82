import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeWith, startTool } from '../../src/tools.js';
import { Child, launchBrowser, Program, ROOT, scratchFolder } from '../../src/index.js';
import { show } from '../../test/proof/figures.js';

const RUNS = 1_000;
const TIMEOUT_MS = 1_800_000;

const tracesIn = (output) =>
  output
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

describeWith('bun', 'qjs')(`${RUNS} runs of every mode and chapter`, () => {
  const script = join(scratchFolder(), 'runs.js');
  let replays, onNode;

  const ENGINES = {
    JavaScriptCore: () => startTool('bun', ['run', script]).result(),
    QuickJS: () => startTool('qjs', [script]).result(),
    async Chromium() {
      const browser = await launchBrowser();
      const page = await browser.newPage();
      const gathering = `const lines = []; console.log = (line) => lines.push(line);`;
      return page
        .evaluate(`{ ${gathering} ${readFileSync(script, 'utf8')}; lines.join('\\n') }`)
        .finally(() => browser.close());
    },
  };

  beforeAll(async () => {
    const halves = [0, RUNS / 2].map((first) =>
      new Program('apps/e2e/release/engines/sampler.js', [first, RUNS / 2].map(String)).result(),
    );
    replays = (await Promise.all(halves)).flatMap((text) => JSON.parse(text));
    const tracer = join(ROOT, 'apps/e2e/release/engines/tracer.js');
    const bundle = await startTool('bun', ['build', tracer, '--format=iife']).result();
    const literal = JSON.stringify(JSON.stringify(replays));
    writeFileSync(script, `const REPLAYS = JSON.parse(${literal});\n${bundle}`);
    onNode = tracesIn(await new Child(process.execPath, [script], {}).result());
  }, TIMEOUT_MS);

  it('give on Node the results that they were played to', () => {
    expect(onNode.map(({ result }) => result)).toEqual(replays.map(({ result }) => result));
    expect(new Set(onNode.map(({ eventHash }) => eventHash)).size).toBe(RUNS);
    expect(onNode.filter(({ review }) => review?.defeat.rescue)).not.toEqual([]);
    show(
      'Events compared',
      onNode.reduce((sum, { eventCount }) => sum + eventCount, 0),
    );
  });

  it.concurrent.each(Object.keys(ENGINES))(
    'give the same results, events and reviews on %s',
    async (name) => expect(tracesIn(await ENGINES[name]())).toEqual(onNode),
    TIMEOUT_MS,
  );
});
