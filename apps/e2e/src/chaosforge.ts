import { graphql } from './graphql.js';
import { Program, scratchFolder } from './program.js';

export const BIN = 'apps/cli/bin/chaosforge.js';

interface Finished {
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
  /** Under `--json`, the value of each line of standard output. */
  readonly lines: unknown[];
}

/** Runs the built command to its end. */
export async function chaosforge(args: string[], env?: NodeJS.ProcessEnv): Promise<Finished> {
  const program = new Program(BIN, args, env);
  const status = await program.ended;
  const { stdout, stderr } = program;
  const printed = args.includes('--json') ? stdout.split('\n').filter(Boolean) : [];
  return { status, stdout, stderr, lines: printed.map((line): unknown => JSON.parse(line)) };
}

interface ServeOptions {
  readonly demo?: boolean;
  readonly site?: boolean;
  readonly data?: string;
  readonly port?: number;
  readonly env?: NodeJS.ProcessEnv;
}

export interface Served {
  readonly url: string;
  readonly data: string;
  graphql(query: string, variables?: object, token?: string): Promise<unknown>;
  output(): string;
  /** Ctrl-C, unless another signal is given. Gives the exit status. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

/** The built `chaosforge serve`: by default on a free port and a new folder, with no rate limits. */
export async function serve(options: ServeOptions = {}): Promise<Served> {
  const { demo = false, site = true, data = scratchFolder(), port = 0, env } = options;
  const args = ['serve', '--port', String(port), '--data', data, ...(demo ? [] : ['--no-demo'])];
  if (!site) args.push('--no-site');
  const program = new Program(BIN, args, { CHAOSFORGE_RATE_LIMIT: 'off', ...env });
  const url = await program.prints(/^(?:Chaosforge|The API) is ready at (\S+)\n/m);
  return {
    url,
    data,
    graphql: (...call) => graphql(url, ...call),
    output: () => program.output,
    stop: (signal) => program.stop(signal),
  };
}
