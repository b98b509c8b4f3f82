import { spawnSync } from 'node:child_process';
import { Console } from 'node:console';
import * as nodeModule from 'node:module';
import { relative } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { Script, createContext } from 'node:vm';
import { LATE, within } from './deadline.js';
import { PolicyError } from './policy-error.js';

const OUR_LIBRARIES = new URL('../../../', import.meta.url).href;
const STACK_FRAME = /(?:at |\()((?:file:\/\/)?\/[^\n]*?):(\d+):\d+\)?$/gm;

/** Only a script can be stopped in an endless loop, so each call goes through this one. */
const CALL = new Script('work()');

let isPrepared = false;

function prepareThread(): void {
  if (isPrepared) return;
  isPrepared = true;
  nodeModule.register('./import-hooks.js', import.meta.url);
  // Standard output is for the command's results.
  globalThis.console = new Console(process.stderr);
}

/** The innermost line of the author's own code in an error's stack. */
function placeOf({ stack = '' }: Error): string | undefined {
  for (const [, file = '', line = ''] of stack.matchAll(STACK_FRAME)) {
    const url = file.startsWith('file:') ? file : pathToFileURL(file).href;
    if (url.startsWith(OUR_LIBRARIES) || url.includes('/node_modules/')) continue;
    return `${relative('', fileURLToPath(url))}:${line}`;
  }
  return undefined;
}

/** A failed import does not say where a syntax error is, but Node's own check does. */
function syntaxErrorPlaceOf(path: string): string | undefined {
  if (path.endsWith('ts')) return undefined;
  const { stderr } = spawnSync(process.execPath, ['--check', '--', path], { encoding: 'utf8' });
  const line = /:(\d+)$/m.exec(stderr)?.[1];
  return line && `${path}:${line}`;
}

/** Somebody's own code. Whatever goes wrong in it becomes a `PolicyError` that says where. */
export class UserModule {
  private readonly context: { work?: () => unknown } = createContext({});

  constructor(
    readonly path: string,
    private readonly timeoutSeconds: number,
  ) {}

  async defaultExport(): Promise<unknown> {
    prepareThread();
    const url = pathToFileURL(this.path).href;
    return ((await this.call('loading', () => import(url))) as { default?: unknown }).default;
  }

  async call(what: string, work: () => unknown): Promise<unknown> {
    const { timeoutSeconds } = this;
    let answer: unknown;
    try {
      this.context.work = work;
      const options = { timeout: timeoutSeconds * 1000, displayErrors: false };
      answer = await within(timeoutSeconds, CALL.runInContext(this.context, options));
    } catch (error) {
      const code = (error as NodeJS.ErrnoException | null)?.code;
      if (code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw this.thrown(what, error);
      answer = LATE;
    }
    if (answer !== LATE) return answer;
    throw this.fault(`timed out: ${what} took over ${timeoutSeconds} s. --timeout allows more.`);
  }

  fault(cause: string): PolicyError {
    return new PolicyError(`The policy ${this.path} ${cause}`);
  }

  private thrown(what: string, error: unknown): PolicyError {
    let place = error instanceof Error ? placeOf(error) : undefined;
    if (error instanceof SyntaxError) place ??= syntaxErrorPlaceOf(this.path);
    const cause = String(error);
    return this.fault(`failed in ${what}${place ? `, at ${place}` : ''}: ${cause}`);
  }
}
