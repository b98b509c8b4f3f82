import { availableParallelism } from 'node:os';
import {
  analyseEconomy,
  htmlOf,
  hubReportOf,
  isPolicyName,
  judgeEconomy,
  parseEconomy,
  planAll,
  planHub,
  planOne,
  playAllCareers,
  playBatches,
  PROFILES,
  reportOf,
  type BalanceRequest,
  type Batch,
  type GateResult,
  type PolicySpec,
  type ProfileName,
} from '@chaosforge/bots';
import { hubRules } from '@chaosforge/content';
import type { Ruleset } from '@chaosforge/engine';
import { economyLines, gateLines, hubLines, reportLines } from '../balance/text.js';
import { EXIT, Failure, type ExitStatus } from '../exit.js';
import { readJson, requireWritable, writeText } from '../files.js';
import {
  policySpecOf,
  requireChapter,
  rulesetNumbered,
  type PolicyOptions,
} from '../play-options.js';
import type { Terminal } from '../terminal.js';

const ECONOMY_BYTES_MAX = 4 * 1024 * 1024;
/** Enough for a first impression. Under `--gate` and `--all` each batch is as large as its gates ask. */
const DEFAULT_SEEDS = { trial: 200, hub: 20 };

const ONLY_BUILT_IN = 'cannot be used with a file or a program: they play the built-in policies.';

interface Options extends PolicyOptions {
  readonly ruleset?: number;
  readonly chapter: number;
  readonly seeds?: number;
  readonly firstSeed: number;
  readonly profile: string;
  readonly days: number;
  readonly economy?: string;
  readonly all?: true;
  readonly gate?: true;
  readonly threads?: number;
  readonly html?: string;
}

const SIMULATIONS = { trial: simulateTrials, hub: simulateHub };

export async function run(options: Options, terminal: Terminal): Promise<ExitStatus> {
  const profiles = Object.keys(PROFILES) as ProfileName[];
  const profile = profiles.find((name) => name === options.profile);
  if (!profile) {
    throw new Failure(
      `There is no profile "${options.profile}": --profile must be one of ${profiles.join(', ')}.`,
    );
  }
  const gates = options.economy
    ? await analyseFile(options.economy, profile, terminal)
    : await SIMULATIONS[profile](options, terminal);

  const failing = gates.filter(({ status }) => status === 'fails').map(({ gate }) => gate);
  if (!options.gate || failing.length === 0) return EXIT.success;
  terminal.note(`Gates that fail: ${failing.join(', ')}.`);
  return EXIT.doesNotHold;
}

async function analyseFile(
  file: string,
  profile: ProfileName,
  terminal: Terminal,
): Promise<readonly GateResult[]> {
  const parsed = parseEconomy(await readJson(file, ECONOMY_BYTES_MAX));
  if (!parsed.ok) throw new Failure(`${file} is not an economy. ${parsed.message}.`);
  const report = analyseEconomy(parsed.economy, profile);
  const gates = judgeEconomy(report);
  terminal.print({ ...report, gates }, [...economyLines(report), '', ...gateLines(gates)]);
  return gates;
}

function planTrials(
  rules: Ruleset,
  request: Omit<BalanceRequest, 'policy'> & { policy: PolicySpec },
  { all, gate }: Options,
): Batch[] {
  const { policy, chapter, firstSeed, seeds = DEFAULT_SEEDS.trial } = request;
  if (isPolicyName(policy)) {
    const builtIn = { ...request, policy };
    return all ? planAll(rules, builtIn) : planOne(builtIn, gate ?? false);
  }
  if (all || gate) throw new Failure(`--all and --gate ${ONLY_BUILT_IN}`);
  return [{ policy, chapter, firstSeed, seeds, gridSeeds: 0 }];
}

async function simulateTrials(
  options: Options,
  terminal: Terminal,
): Promise<readonly GateResult[]> {
  const { chapter, firstSeed, all, gate, html, threads = availableParallelism() } = options;
  const policy = policySpecOf(options);
  const rules = rulesetNumbered(options.ruleset);
  requireChapter(rules, chapter);
  if (html) requireWritable(html);

  const seeds = options.seeds ?? (all || gate ? undefined : DEFAULT_SEEDS.trial);
  const request = { chapter, policy, firstSeed, seeds };
  const studies = await playBatches(planTrials(rules, request, options), {
    rules,
    threads,
    timeoutSeconds: options.timeout,
    onProgress: terminal.progressBar(),
  });
  const report = reportOf(rules, studies, request);
  if (html) writeText(html, htmlOf(report));
  terminal.print(report, reportLines(report));
  return report.gates;
}

async function simulateHub(options: Options, terminal: Terminal): Promise<readonly GateResult[]> {
  const { firstSeed, all, gate, html, threads = availableParallelism() } = options;
  if (!isPolicyName(policySpecOf(options))) throw new Failure(`The hub's careers ${ONLY_BUILT_IN}`);
  if (html) throw new Failure('--html is for the trial profile. The hub has a table and --json.');
  const rules = rulesetNumbered(options.ruleset);

  const seeds = options.seeds ?? (all || gate ? undefined : DEFAULT_SEEDS.hub);
  const plan = planHub(rules, { chapter: 1, policy: 'standard', firstSeed, seeds }, options.days);
  const careers = await playAllCareers(plan.careers, {
    rules,
    threads,
    onProgress: terminal.progressBar(),
  });
  const report = hubReportOf(
    { rules, hubRules },
    careers,
    await playBatches(plan.arena, { rules, threads }),
  );
  terminal.print(report, hubLines(report));
  return report.gates;
}
