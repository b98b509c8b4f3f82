import { statSync } from 'node:fs';
import { POLICY_NAMES, createPolicy, isPolicyName } from '../policies/index.js';
import type { PolicyMaker } from '../policy.js';
import { loadPolicyFile } from './file-policy.js';
import { PolicyError } from './policy-error.js';
import { programPolicy } from './program-policy.js';

/** A built-in policy's name, a file's path, or `exec:COMMAND`. As text, it can be sent to a thread. */
export type PolicySpec = string;

export interface LoadOptions {
  /** How long a file or a program may take over one decision. */
  readonly timeoutSeconds?: number;
}

const EXEC = 'exec:';
const SCRIPT = /\.[cm]?[jt]s$/;
const TIMEOUT_SECONDS = 10;

export const execSpecOf = (command: string): PolicySpec => EXEC + command;

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function faultOf(text: string): string | null {
  if (isPolicyName(text)) return null;
  if (text.startsWith(EXEC)) return text.slice(EXEC.length).trim() ? null : 'The command is empty.';
  if (!isFile(text)) {
    return `There is no policy or file "${text}". A policy must be one of ${POLICY_NAMES.join(', ')}, a file, or exec:COMMAND.`;
  }
  return SCRIPT.test(text)
    ? null
    : `${text} is not a JavaScript or TypeScript file. A program in another language plays by its command, as in "exec:python3 my_bot.py".`;
}

export function parsePolicySpec(text: string): PolicySpec {
  const fault = faultOf(text);
  if (fault) throw new PolicyError(fault);
  return text;
}

/** A command that is nothing but a file's path means that file, whatever the shell would make of it. */
function commandLineOf(command: string): string {
  if (!command.includes('/') || !isFile(command)) return command;
  return process.platform === 'win32' ? `"${command}"` : `'${command.replaceAll("'", "'\\''")}'`;
}

/** A file is loaded here, once. A program is started anew for each run. */
export async function loadPolicy(
  spec: PolicySpec,
  { timeoutSeconds = TIMEOUT_SECONDS }: LoadOptions = {},
): Promise<PolicyMaker> {
  if (isPolicyName(spec)) return (seed) => createPolicy(spec, seed);
  if (!spec.startsWith(EXEC)) return loadPolicyFile(spec, timeoutSeconds);
  const command = commandLineOf(spec.slice(EXEC.length));
  return (seed) => programPolicy(command, seed, timeoutSeconds);
}
