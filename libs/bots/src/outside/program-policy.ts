import { legalActionsOf } from '@chaosforge/engine';
import { playerViewOf } from '@chaosforge/replay/view';
import { usualDraft } from '../policies/sensible.js';
import type { AsyncPolicy } from '../policy.js';
import { LATE, within } from './deadline.js';
import { LINE_CHARS_MAX, LineReader } from './line-reader.js';
import { MoveCounter, PendingTurn, causeOf, type Refused } from './pending-turn.js';
import { PolicyError, excerptOf } from './policy-error.js';
import { ProcessGroup } from './process-group.js';

const REFUSALS_IN_A_ROW_MAX = 100;
/** How long a program may go on after the result, as to save what it has learnt. */
const FAREWELL_SECONDS = 2;

const LOG_HINT = 'Standard output is for actions alone: log to standard error.';

function parseJson(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

/** A program that is sent a line of JSON, and answers with one. */
class Program {
  readonly who: string;
  private readonly process: ProcessGroup;
  private readonly lines: LineReader;
  private lastLine = '';

  constructor(
    command: string,
    seed: string,
    private readonly timeoutSeconds: number,
  ) {
    this.who = `The program "${command}"`;
    // Python holds back what it prints to a pipe, and most people forget to flush it.
    const env = { PYTHONUNBUFFERED: '1', ...process.env, CHAOSFORGE_SEED: seed };
    this.process = new ProcessGroup(command, env);
    this.lines = new LineReader(this.process.stdout);
  }

  /** Gives something that is meant as an action, though it may not be a good one. */
  async ask(question: object): Promise<unknown> {
    this.process.stdin.write(`${JSON.stringify(question)}\n`);
    const line = await within(this.timeoutSeconds, this.nextLine());
    if (line === LATE) throw this.silence();
    this.lastLine = line;
    if (line.length > LINE_CHARS_MAX) {
      throw this.fault(`printed a line of over ${LINE_CHARS_MAX} characters`);
    }
    const answer = parseJson(line);
    if (answer === undefined) throw this.fault(`printed something that is not JSON. ${LOG_HINT}`);
    if (typeof answer === 'object' && answer !== null && 'type' in answer) return answer;
    throw this.fault('printed JSON that is not an action, which is an object with a "type"');
  }

  async tell(lastWord: object): Promise<void> {
    this.process.stdin.end(`${JSON.stringify(lastWord)}\n`);
    await within(FAREWELL_SECONDS, this.process.ended);
  }

  kill(): Promise<void> {
    return this.process.kill();
  }

  /** Blames the last line that it printed. */
  fault(cause: string): PolicyError {
    const line = `Line ${this.lines.number} of its output: ${excerptOf(this.lastLine)}`;
    return new PolicyError(`${this.who} ${cause.replace(/\.?$/, '.')} ${line}`);
  }

  private async nextLine(): Promise<string> {
    const line = await this.lines.next();
    if (line !== null) return line;
    const ending = await this.process.ended;
    throw new PolicyError(`${this.who} ${ending} before ${this.awaitedLine()}.`);
  }

  private silence(): PolicyError {
    const { rest } = this.lines;
    const hint = rest.trim()
      ? `It printed this, but no line end: ${excerptOf(rest)}`
      : 'Flush standard output after each line, or allow more time with --timeout.';
    return new PolicyError(
      `${this.who} timed out: no answer in ${this.timeoutSeconds} s for ${this.awaitedLine()}. ${hint}`,
    );
  }

  private awaitedLine(): string {
    return `line ${this.lines.number + 1} of its output`;
  }
}

/** Asks until the program names a legal action, and adds that to the turn. */
async function decide(program: Program, turn: PendingTurn): Promise<void> {
  const question = { state: playerViewOf(turn.state), legal: legalActionsOf(turn.state) };
  let refused: Refused | null = null;
  for (let refusals = 1; ; refusals++) {
    refused = turn.add(await program.ask({ ...question, refusal: null, ...refused }));
    if (!refused) return;
    if (refusals === REFUSALS_IN_A_ROW_MAX) {
      const cause = causeOf(refused);
      throw program.fault(
        `sent ${refusals} illegal actions in a row, the last refused as ${cause}`,
      );
    }
  }
}

/** Starts a program for one run. It speaks the line protocol of docs/bots.md. */
export function programPolicy(command: string, seed: string, timeoutSeconds: number): AsyncPolicy {
  const program = new Program(command, seed, timeoutSeconds);
  const counter = new MoveCounter(program.who);
  return {
    name: command,
    draft: usualDraft,
    async turn(state) {
      const turn = new PendingTurn(state, counter);
      while (!turn.isOver) await decide(program, turn);
      return turn.actions;
    },
    end: (result) => program.tell({ result }),
    close: () => program.kill(),
  };
}
