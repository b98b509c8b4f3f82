import { ELEMENTS, isBroken, sumOf } from '@chaosforge/engine';
import type { Element, HitEvent, Member } from '@chaosforge/engine';
import { fighterStateAt, isSquad, type BattleTimeline } from './battle-timeline';
import { meterOf } from './meter';

/** `share`, from 0 to 1, is how much of the squad's lost output or damage taken has this cause. */
export type DefeatCause = Readonly<
  { share: number } & (
    | { kind: 'unarmed'; members: number }
    | { kind: 'resisted'; element: Element }
    | { kind: 'jammed' | 'outhealed' | 'afflicted' | 'slow' }
    | { kind: 'overpowered'; unit: number }
  )
>;

/** A cause that explains less than this is not the main one. */
const SHARE_MIN = 0.2;

function totalDamage({ damage, absorbed }: HitEvent): number {
  return damage + absorbed;
}

function shareOf(part: number, whole: number): number {
  return whole > 0 ? Math.min(1, part / whole) : 0;
}

function workingWeaponsOf({ satchel }: Member): number[] {
  return satchel
    .filter(({ item }) => (item.spec.attack ?? item.spec.chimera) && !isBroken(item))
    .map(({ item }) => item.uid);
}

function resisted(dealt: readonly HitEvent[]): DefeatCause[] {
  const lost = (hit: HitEvent): number =>
    totalDamage(hit) * Math.max(0, 1000 / hit.multiplierThousandths - 1);
  const possible = sumOf(dealt, (hit) => totalDamage(hit) + lost(hit));
  return ELEMENTS.map((element) => ({
    kind: 'resisted',
    element,
    share: shareOf(
      sumOf(dealt, (hit) => (hit.element === element ? lost(hit) : 0)),
      possible,
    ),
  }));
}

/** The share of their time on the field that the squad's weapons spent jammed. */
function jammedShare(timeline: BattleTimeline, members: readonly Member[]): number {
  let [jammed, all] = [0, 0];
  for (const [unit, member] of members.entries()) {
    const fighter = timeline.fighters[unit];
    const weapons = workingWeaponsOf(member);
    for (let tick = 0; fighter && tick < timeline.decidedAt; tick++) {
      const { jams, fellAt } = fighterStateAt(fighter, tick);
      if (fellAt !== null) break;
      jammed += weapons.filter((uid) => tick < (jams[uid] ?? 0)).length;
      all += weapons.length;
    }
  }
  return shareOf(jammed, all);
}

/** The one thing that best explains a lost battle. Where nothing stands out, the hardest hitter. */
export function causeOfDefeat(timeline: BattleTimeline, members: readonly Member[]): DefeatCause {
  const hits = timeline.timedEvents.flatMap(({ event }) => (event.type === 'hit' ? [event] : []));
  const onSquad = ({ target }: HitEvent): boolean =>
    timeline.fighters.some((fighter) => fighter.unit === target && isSquad(fighter));
  const taken = hits.filter(onSquad);
  const dealt = hits.filter((hit) => !onSquad(hit));
  const takenBy = (...causes: HitEvent['cause'][]): number =>
    shareOf(
      sumOf(taken, (hit) => (causes.includes(hit.cause) ? totalDamage(hit) : 0)),
      sumOf(taken, totalDamage),
    );
  const healed = sumOf(meterOf(timeline, 'support', 'monsters'), ({ total }) => total);
  const unarmed = members.filter((member) => workingWeaponsOf(member).length === 0).length;

  const candidates: DefeatCause[] = [
    { kind: 'unarmed', members: unarmed, share: unarmed / members.length },
    { kind: 'jammed', share: jammedShare(timeline, members) },
    { kind: 'outhealed', share: shareOf(healed, sumOf(dealt, totalDamage)) },
    { kind: 'afflicted', share: takenBy('burn', 'poison') },
    { kind: 'slow', share: takenBy('overtime') },
    ...resisted(dealt),
  ];
  const [main] = candidates.sort((a, b) => b.share - a.share);
  if (main && main.share >= SHARE_MIN) return main;

  const [worst] = meterOf(timeline, 'dealt', 'monsters');
  if (!worst || timeline.verdict === 'timeout') return { kind: 'slow', share: takenBy('overtime') };
  const share = shareOf(worst.total, sumOf(taken, totalDamage));
  return { kind: 'overpowered', unit: worst.fighter.unit, share };
}
