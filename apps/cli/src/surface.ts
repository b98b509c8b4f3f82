import { SETTING_NAMES } from '@chaosforge/platform';
import type { Command, Option } from 'commander';
import { createProgram } from './program.js';

/** What scripts and deployments can rely on, one fact to a line. */
export interface Surface {
  /** A later release may add to these. */
  readonly offers: readonly string[];
  /** What each command cannot do without. A later release may only take from these. */
  readonly demands: Readonly<Record<string, readonly string[]>>;
}

export function currentSurface(): Surface {
  const { offers, demands } = surfaceOf(createProgram(process, () => undefined));
  return { offers: [...offers, ...SETTING_NAMES], demands };
}

export function surfaceOf(program: Command): Surface {
  const commands = commandsUnder(program);
  return {
    offers: commands.flatMap((command) =>
      ['', ...offersOf(command)].map((offer) => `${pathOf(command)} ${offer}`.trim()),
    ),
    demands: Object.fromEntries(commands.map((command) => [pathOf(command), demandsOf(command)])),
  };
}

/** Each way in which something written for the earlier surface would fail on the later. */
export function breaksBetween(earlier: Surface, later: Surface): string[] {
  const lost = earlier.offers.filter((offer) => !later.offers.includes(offer));
  const raised = Object.entries(earlier.demands).flatMap(([path, demands]) =>
    (later.demands[path] ?? [])
      .filter((demand) => !demands.includes(demand))
      .map((demand) => `${path} now needs ${demand}`),
  );
  return [...lost.map((offer) => `Gone: ${offer}`), ...raised];
}

function commandsUnder(command: Command): Command[] {
  return [command, ...command.commands.flatMap(commandsUnder)];
}

function pathOf(command: Command): string {
  return command.parent ? `${pathOf(command.parent)} ${command.name()}` : command.name();
}

function offersOf({ registeredArguments, options }: Command): string[] {
  const operands = registeredArguments.flatMap(({ variadic }, index) => [
    `operand ${index + 1}`,
    ...(variadic ? [`operand ${index + 1}, repeated`] : []),
  ]);
  return [...operands, ...options.flatMap(factsOf)];
}

function factsOf(option: Option): string[] {
  const { required, argChoices = [], envVar } = option;
  const flag = flagOf(option);
  const usual: unknown = option.defaultValue;
  return [
    required ? `${flag} VALUE` : flag,
    ...argChoices.map((choice) => `${flag} ${choice}`),
    ...(usual === undefined ? [] : [`${flag} is ${JSON.stringify(usual)} by default`]),
    ...(envVar ? [`${flag} is read from ${envVar}`] : []),
  ];
}

function demandsOf({ registeredArguments, options }: Command): string[] {
  return [
    ...registeredArguments.flatMap(({ required }, index) =>
      required ? [`operand ${index + 1}`] : [],
    ),
    ...options.filter(({ mandatory }) => mandatory).map(flagOf),
  ];
}

function flagOf({ long, flags }: Option): string {
  return long ?? flags;
}
