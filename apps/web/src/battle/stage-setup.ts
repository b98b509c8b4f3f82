import { chapterAt } from '@chaosforge/engine';
import type { StageSetup } from '../stage/stage-frame';
import type { BattleView } from './battlefield';

export function stageSetupOf(
  { before, timeline, captions }: Omit<BattleView, 'clock'>,
  reducedMotion: boolean,
): StageSetup {
  const { rules, members, ticket } = before;
  return {
    timeline,
    captions,
    element: chapterAt(rules, before.floor).element,
    overtimeTick: rules.battle.overtime.fromTick,
    condensers: members.flatMap(({ spec }, unit) => (spec.condenses ? [unit] : [])),
    artifacts: members.flatMap(({ satchel }) =>
      satchel.flatMap(({ item: { spec } }) => (spec.origin === 'artifact' ? [spec.id] : [])),
    ),
    looks: ticket.looks,
    reducedMotion,
  };
}
