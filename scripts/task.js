// The root package's scripts. Each does its own set-up, so it starts with nothing but Node.
import { join } from 'node:path';
import { chooseBenchmarks, runBenchmarks } from './bench/runner.js';
import { build, compile } from './build.js';
import { install } from './install.js';
import { ROOT, run, runNpm, runTool } from './run.js';

const [task, ...args] = process.argv.slice(2);
const shown = { stdio: 'inherit' };

const tasks = {
  build,

  async start() {
    stopWithParent();
    build();
    const { main } = await import('@chaosforge/cli');
    await main(['serve', ...args]);
  },

  async dev() {
    stopWithParent();
    compile('apps/cli');
    await import('./dev.js');
  },

  test() {
    build();
    runNpm(['run', '--silent', 'jest', '--', ...args], shown);
  },

  release() {
    run('.ci/tools', ['kubectl', 'redis-server', 'bun', 'qjs']);
    build();
    // A release cannot do with a suite that was skipped.
    const strict = { ...shown, env: { ...process.env, CI: 'true' } };
    runNpm(['run', '--silent', 'jest', '--', '--config=jest.release.config.js', ...args], strict);
  },

  lint() {
    // The linter reads the libraries' built types, and checks boundaries only on Nx's graph.
    compile('.');
    runTool('nx/dist/bin/nx.js', ['show', 'projects'], { stdio: ['ignore', 'ignore', 2] });
    // One process for all projects, since each new one would load the same types again.
    const roomy = { ...shown, env: { NODE_OPTIONS: '--max-old-space-size=4096', ...process.env } };
    runTool('eslint/bin/eslint.js', ['--max-warnings', '0', '.', ...args], roomy);
  },

  typecheck() {
    compile('.');
    const site = { ...shown, cwd: join(ROOT, 'apps/web') };
    runTool('next/dist/bin/next', ['typegen'], site);
    runTool('typescript/bin/tsc', ['--noEmit'], site);
  },

  async balance() {
    compile('apps/cli');
    const { runCommand } = await import('@chaosforge/cli');
    const trial = await runCommand(['balance', '--gate', '--all', ...args], process);
    const hub = await runCommand(['balance', '--gate', '--profile', 'hub'], process);
    process.exitCode = Math.max(trial, hub);
  },

  bench() {
    const programs = chooseBenchmarks(args);
    compile('.');
    // Only the benchmarks that drive a browser are worth the wait for the site.
    if (programs.some(({ path }) => path.startsWith(join(ROOT, 'apps/e2e')))) build();
    if (!runBenchmarks(programs)) process.exitCode = 1;
  },

  freeze() {
    compile('.');
    build();
    run(process.execPath, ['apps/e2e/freeze/freeze.js', ...args], shown);
  },

  async drift() {
    compile('apps/cli');
    await import('./check-drift.js');
  },
};

/** npm passes SIGTERM to the shell that runs us, and Debian's shell dies without passing it on. */
function stopWithParent() {
  const parent = process.ppid;
  setInterval(() => process.ppid !== parent && process.kill(process.pid, 'SIGTERM'), 500).unref();
}

install();
await tasks[task]();
