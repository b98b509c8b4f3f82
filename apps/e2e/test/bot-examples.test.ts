import { join } from 'node:path';
import { playPractice } from '@chaosforge/bots';
import { currentRuleset } from '@chaosforge/content';
import { compareResults } from '@chaosforge/engine';
import { BIN, Child, ROOT, inheritedEnv, scratchFolder } from '../src/index.js';
import { describeWith } from '../src/tools.js';
import { EXAMPLE_BOTS, saveExamples } from './bot-examples.js';

describeWith('python3')('the examples in docs/bots.md', () => {
  const cwd = scratchFolder();
  beforeAll(() => saveExamples(cwd));

  it.each(EXAMPLE_BOTS)('%s %s beats random on eight seeds of ten', async (...bot) => {
    const args = [join(ROOT, BIN), 'bot', ...bot, '--seed=1', '--runs=10', '--json'];
    const printed = await new Child(process.execPath, args, { cwd, env: inheritedEnv() }).result();

    const wins = printed
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
      .filter(({ seed, result }) => {
        const random = playPractice({ chapter: 1, seed, policy: 'random' });
        return compareResults(currentRuleset, result, random.result) < 0;
      });
    expect(wins.length).toBeGreaterThanOrEqual(8);
  });
});
