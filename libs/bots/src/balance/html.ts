import { escaped, figureOf, type Chart } from './charts.js';
import type { GateResult } from './gates.js';
import type { BalanceReport, StudyReport } from './report.js';
import { SCORE_STEP } from './tally.js';

const STYLE = `
  body { margin: 0 auto; max-width: 1120px; padding: 24px; background: #17142b; color: #ece7fa; font: 15px/1.5 system-ui, sans-serif }
  h1, h2, summary { color: #e0b35a } summary { cursor: pointer; margin: 12px 0; font-size: 1.1em }
  .charts { display: grid; grid-template-columns: repeat(auto-fit, minmax(320px, 1fr)); gap: 16px }
  figure { margin: 0; padding: 12px; background: #221d3d; border-radius: 8px } small { display: block }
  svg text { fill: #b5aed0; font-size: 12px } .grid { stroke: #3a3360 } .band { fill: #6fb7ff33 }
  polyline { fill: none; stroke-width: 2.5; stroke-linejoin: round }
  .holds { color: #7fd6a4 } .fails { color: #ff8d7a } .unmeasured { color: #b5aed0 }
  .items { columns: 3 300px; margin-top: 16px } .items div { display: grid; grid-template-columns: 9em 1fr 1fr; gap: 6px; font-size: 13px }
  .bar { margin: 1px 0; padding-left: 4px; background: linear-gradient(90deg, var(--colour) var(--share), #221d3d 0) }`;

const percent = (rate: number): string => `${(rate * 100).toFixed(1)}%`;

function scoreChart({ scores }: StudyReport): Chart {
  const first = scores[0]?.from ?? 0;
  const steps = Array.from(
    { length: ((scores.at(-1)?.from ?? 0) - first) / SCORE_STEP + 1 },
    (_, step) => first + step * SCORE_STEP,
  );
  const values = steps.map((step) => scores.find(({ from }) => from === step)?.runs ?? 0);
  return {
    title: 'Spread of scores',
    kind: 'bars',
    labels: steps.map(String),
    series: [{ name: 'runs', values }],
  };
}

function chartsOf(study: StudyReport, peers: readonly StudyReport[]): Chart[] {
  const { floors, tiers, rarities } = study;
  const byFloor = (title: string, name: string, values: number[]): Chart => ({
    title,
    kind: 'lines',
    labels: floors.map(({ floor }) => String(floor)),
    series: [{ name, values }],
  });
  const byTier = (title: string, name: string, values: number[]): Chart => ({
    title,
    kind: 'bars',
    labels: tiers.map(({ tier }) => `tier ${tier}`),
    series: [{ name, values }],
  });
  return [
    {
      ...byFloor('Survival by floor, in percent', '', []),
      series: peers.map(({ policy, survivalByFloor }) => ({
        name: policy,
        values: survivalByFloor.map((rate) => rate * 100),
      })),
    },
    {
      ...byFloor(
        'Reserve against its band',
        'mean Ochl on arrival',
        floors.map((floor) => floor.meanReserve),
      ),
      band: floors.map(({ band }) => band),
    },
    scoreChart(study),
    byFloor(
      'Length of won battles',
      'seconds',
      floors.map((floor) => floor.battleSeconds),
    ),
    byFloor(
      'The squad’s damage',
      'a second',
      floors.map((floor) => floor.damagePerSecond),
    ),
    byFloor(
      'How full satchels get',
      'percent',
      floors.map((floor) => floor.satchelFill * 100),
    ),
    byTier(
      'The mean weapon’s damage',
      'a second',
      tiers.map((tier) => tier.damagePerSecond),
    ),
    byTier(
      'Its time to kill a base monster of floor 10',
      'seconds',
      tiers.map((tier) => tier.secondsToKill),
    ),
    {
      title: 'Rarities packed at the end',
      kind: 'bars',
      labels: Object.keys(rarities),
      series: [{ name: 'percent', values: Object.values(rarities).map((share) => share * 100) }],
    },
  ];
}

function itemBars({ items }: StudyReport): string {
  const bar = (rate: number, colour: string): string =>
    `<span class="bar" style="--share:${percent(rate)};--colour:${colour}">${percent(rate)}</span>`;
  const rows = items
    .filter(({ pickRate }) => pickRate > 0)
    .sort((a, b) => b.pickRate - a.pickRate)
    .map(
      ({ id, pickRate, winRate }) =>
        `<div><span>${escaped(id)}</span>${bar(pickRate, '#7a5f22')}${bar(winRate, '#2d5f94')}</div>`,
    );
  return `<h3>Items: pick rate, and the win rate of the runs that pick it</h3><div class="items">${rows.join('')}</div>`;
}

function gateDetails({ gate, status, findings }: GateResult): string {
  const lines = findings.map(
    ({ holds, text }) => `<li class="${holds ? 'holds' : 'fails'}">${escaped(text)}</li>`,
  );
  return `<details${status === 'fails' ? ' open' : ''}><summary>${escaped(gate)}: <span class="${status}">${status}</span></summary><ul>${lines.join('')}</ul></details>`;
}

/** The report as one page that needs no other file. */
export function htmlOf(report: BalanceReport): string {
  const all = [report, ...report.others];
  const sections = all
    .filter(({ policy }) => policy === report.policy)
    .map((study) => {
      const { chapter, policy, clearRate, seeds, firstSeed } = study;
      const charts = chartsOf(
        study,
        all.filter((peer) => peer.chapter === chapter),
      );
      const heading = `Chapter ${chapter}: ${escaped(policy)} clears ${percent(clearRate)} of ${seeds} seeds from ${firstSeed}`;
      return `<details${study === report ? ' open' : ''}><summary>${heading}</summary>
        <div class="charts">${charts.map(figureOf).join('')}</div>${itemBars(study)}</details>`;
    });
  return `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Chaosforge balance, ruleset ${report.ruleset}</title><style>${STYLE}</style>
<h1>Chaosforge balance, ruleset ${report.ruleset}</h1>
<h2>Gates</h2>${report.gates.map(gateDetails).join('')}<h2>Chapters</h2>${sections.join('')}</html>\n`;
}
