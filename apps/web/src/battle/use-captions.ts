import { entryAt, type Ruleset } from '@chaosforge/engine';
import { useFormatter, useTranslations } from 'next-intl';
import { useCallback, useMemo } from 'react';
import type { Captions } from '../stage/stage-frame';
import { KINDS, type BattleTimeline } from './battle-timeline';

type CaptionsOf = (timeline: BattleTimeline, rules: Ruleset) => Captions;

/** Gives names for any battle's fighters and all that they do. Twins are numbered. */
export function useCaptionsOf(): CaptionsOf {
  const t = useTranslations('battle');
  const game = useTranslations('game');
  const format = useFormatter();
  return useCallback(
    (timeline, rules) => {
      const names = timeline.fighters.map((fighter) => {
        const name = game(`${KINDS[fighter.kind]}.${fighter.id}.name`);
        const twins = timeline.fighters.filter(({ id }) => id === fighter.id);
        return twins.length > 1 ? `${name} ${format.number(twins.indexOf(fighter) + 1)}` : name;
      });
      const skill = (id: string): string => game(`skill.${id}.name`);
      const bossSkills = timeline.fighters.map(({ id, tier }) => {
        const boss = tier === 'boss' && rules.monsters.find((spec) => spec.id === id)?.boss;
        return boss ? skill(boss.skill) : null;
      });
      return {
        fighter: (unit) => entryAt(names, unit),
        skill,
        bossSkill: (unit) => entryAt(bossSkills, unit),
        word: (word) => t(`word.${word}`),
        number: (value) => format.number(value),
      };
    },
    [t, game, format],
  );
}

export function useCaptions(timeline: BattleTimeline, rules: Ruleset): Captions {
  const captionsOf = useCaptionsOf();
  return useMemo(() => captionsOf(timeline, rules), [captionsOf, timeline, rules]);
}
