import type { Command } from 'commander';
import type { ExitStatus } from './exit.js';
import type { Terminal } from './terminal.js';

/** A command that gives no status has succeeded. */
type Outcome = ExitStatus | Promise<ExitStatus> | Promise<void>;

/** What a file in commands/ exports. Its options are the ones that its definition gives it. */
export interface CommandModule {
  run(options: never, terminal: Terminal, operands: string[]): Outcome;
}

/** Adds a command, whose module is loaded only if it is the one asked for. */
export type Define = (
  usage: string,
  summary: string,
  load: () => Promise<CommandModule>,
) => Command;
