import { writeFileSync } from 'node:fs';
import { relative } from 'node:path';

const SKIPPED = ['pending', 'skipped', 'todo', 'disabled'];

/** Names every suite with a skipped test, and under CI=true fails the run for it. */
export default class SkipReporter {
  #config;
  #error;

  constructor(config) {
    this.#config = config;
  }

  onRunComplete(_contexts, { testResults: files }) {
    // Tests that `-t` leaves out are reported as skipped too.
    if (this.#config.testNamePattern) return;
    const suites = new Set(files.flatMap((file) => this.#skippedIn(file)));
    const list = [...suites].map((name) => `  ${name}\n`).join('');
    // Under Nx each project has a Jest of its own, and scripts/test.js joins their lists.
    if (process.env.SKIP_LIST) writeFileSync(process.env.SKIP_LIST, list);
    if (!list) return;

    process.stderr.write(`\nSkipped:\n${list}`);
    if (process.env.CI === 'true') {
      this.#error = new Error('Under CI=true a skipped test is a failure.');
      process.stderr.write(`${this.#error.message}\n`);
    }
  }

  getLastError() {
    return this.#error;
  }

  #skippedIn({ testFilePath, testResults }) {
    const file = relative(this.#config.rootDir, testFilePath);
    return testResults
      .filter((test) => SKIPPED.includes(test.status))
      .map((test) => `${file}: ${test.ancestorTitles.join(' › ') || test.title}`);
  }
}
