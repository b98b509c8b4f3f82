import { readFileSync } from 'node:fs';
import { currentRuleset as rules } from '@chaosforge/content';
import { ruleFiguresOf } from '@/codex/rule-figures';

const english = JSON.parse(
  readFileSync(new URL('../src/messages/rules/en.json', import.meta.url), 'utf8'),
);

/** The path of each number under a node. */
function numbersIn(node, path: string[]): string[][] {
  if (typeof node === 'number') return [path];
  if (typeof node !== 'object' || !node) return [];
  return Object.entries(node).flatMap(([key, child]) => numbersIn(child, [...path, key]));
}

function raised(node, [key, ...rest]: string[]) {
  if (key === undefined) return node + 1;
  return Object.assign(Array.isArray(node) ? [...node] : { ...node }, {
    [key]: raised(node[key], rest),
  });
}

/** Constants that another section of the codex shows, by themselves or in what they come to. */
const ELSEWHERE = {
  elements: /^battle\.(affinityPercent|voidPercent|riders)/,
  effects: /^battle\.(statusTicks\.(burn|slow|sunder|rally)|echo)/,
  monsters: /^growth\.(exponent|step|hp|atk|def|spd)/,
  odds: /^prices\.(rarityBase|tierExponent)/,
  fittings: /^workbench\.fromChapter/,
  blessings: /^rewards\.blessing/,
};

describe('the rules in the codex', () => {
  const figures = ruleFiguresOf(rules);

  it('follow every constant of gear, prices, the workbench, battles and rewards', () => {
    const unshown = ['gear', 'prices', 'workbench', 'battle', 'growth', 'rewards']
      .flatMap((part) => numbersIn(rules[part], [part]))
      .filter(
        (path) => JSON.stringify(ruleFiguresOf(raised(rules, path))) === JSON.stringify(figures),
      )
      .map((path) => path.join('.'))
      .filter((path) => !Object.values(ELSEWHERE).some((pattern) => pattern.test(path)));
    expect(unshown).toEqual([]);
  });

  it('have a sentence for each line, which uses all of its figures', () => {
    const outline = (topics, namesOf) =>
      topics.flatMap(([topic, lines]) =>
        Object.entries(lines).map(([line, body]) => [topic, line, namesOf(body).sort()]),
      );
    const sentences = Object.entries(english).map(([topic, { lines }]) => [topic, lines]);
    expect(outline(sentences, (text) => [...new Set(text.match(/(?<=\{)\w+/g))])).toEqual(
      outline(Object.entries(figures), Object.keys),
    );
  });
});
