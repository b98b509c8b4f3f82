import { EXIT, Failure, type ExitStatus } from '../exit.js';
import { rulesetNumbered } from '../play-options.js';
import { content } from '../rules/content.js';
import { figures, floors, hub, levels, prices } from '../rules/figures.js';
import type { Section } from '../rules/section.js';
import { table } from '../table.js';
import type { Terminal } from '../terminal.js';

const SECTIONS = new Map<string, Section>(
  Object.entries({ floors, levels, prices, ...content, figures, hub }),
);

export function run(
  options: { ruleset?: number },
  terminal: Terminal,
  wanted: string[],
): ExitStatus {
  const rules = rulesetNumbered(options.ruleset);
  const names = [...SECTIONS.keys()];
  const sections = (wanted.length > 0 ? wanted : names).map((name) => {
    const section = SECTIONS.get(name);
    if (!section) throw new Failure(`There is no section "${name}". Try ${names.join(', ')}.`);
    return { name, ...section(rules) };
  });

  terminal.print(
    { ruleset: rules.id, ...Object.fromEntries(sections.map(({ name, data }) => [name, data])) },
    [
      `Chaosforge, ruleset ${rules.id}`,
      ...sections.flatMap(({ name, rows }) => ['', name.toUpperCase(), ...table(rows)]),
    ],
  );
  return EXIT.success;
}
