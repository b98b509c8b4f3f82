'use client';

import {
  describeEffects,
  describeGrant,
  describeSkill,
  describeSynergy,
} from '@chaosforge/content';
import { kitOf } from '@chaosforge/engine';
import type {
  BlessingSpec,
  Grant,
  PositionSpec,
  RuinSpec,
  Ruleset,
  SynergySpec,
} from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Icon } from '@/art';
import { useFigure } from '../amounts';
import { useGameText } from '../use-game-text';
import { Card, FigureList, Lines, Note } from './card';

interface BlessingProps {
  readonly rules: Ruleset;
  readonly spec: BlessingSpec | RuinSpec;
  /** The floor that picking it opens. */
  readonly floor: number;
}

/** What a blessing gives, or each fate of a ruin with its odds. */
export function useBlessingLines(): (props: BlessingProps) => string[] {
  const t = useTranslations('run.card');
  const game = useGameText();
  return ({ rules, spec, floor }) => {
    const said = (grants: readonly Grant[]): string[] =>
      grants.map((grant) => game.say(describeGrant(rules, grant, floor)));
    if (spec.kind === 'blessing') return said(spec.grants);
    return spec.fates.map(({ percent, grants }) =>
      t('fate', { percent, outcome: said(grants).join(' · ') }),
    );
  };
}

export function BlessingCard(props: BlessingProps): ReactNode {
  const t = useTranslations('run.card');
  const game = useGameText();
  const linesOf = useBlessingLines();
  const { kind, id } = props.spec;
  return (
    <Card
      icon={<Icon kind={kind} id={id} size={44} />}
      name={game.word(`${kind}.${id}.name`)}
      kind={t(kind)}
    >
      <Lines lines={linesOf(props)} />
    </Card>
  );
}

export function SynergyCard({
  rules,
  spec,
}: {
  readonly rules: Ruleset;
  readonly spec: SynergySpec;
}): ReactNode {
  const game = useGameText();
  return (
    <Card
      icon={<Icon kind="synergy" id={spec.id} size={44} />}
      name={game.word(`synergy.${spec.id}.name`)}
      kind={game.say(describeSynergy(spec))}
    >
      <Lines lines={describeEffects(rules, spec.effects).map(game.say)} />
    </Card>
  );
}

export function PositionCard({
  rules,
  spec,
  gradePercent = 100,
}: {
  readonly rules: Ruleset;
  readonly spec: PositionSpec;
  readonly gradePercent?: number;
}): ReactNode {
  const t = useTranslations('run');
  const game = useGameText();
  const figure = useFigure();
  const recruit = { position: spec.id, talent: 0, special: false };
  const bare = { spec, recruit, row: spec.row, cells: 0, cellsBought: 0, satchel: [] };
  const { hpMax, def } = kitOf(bare, { rules, gradePercent, auras: [] });
  const { id, skill } = spec;
  return (
    <Card icon={<Icon kind="position" id={id} size={44} />} name={game.word(`position.${id}.name`)}>
      <p>{game.word(`position.${id}.role`)}</p>
      <FigureList
        rows={[
          { stat: 'hp', label: t('stat.hp'), value: figure(hpMax) },
          { stat: 'def', label: t('stat.def'), value: figure(def) },
        ]}
      />
      <Note>{t('card.memberBase', { percent: gradePercent })}</Note>
      {skill && (
        <Note>
          <b>{game.word(`skill.${skill.id}.name`)}</b> · {game.say(describeSkill(rules, skill))}
        </Note>
      )}
    </Card>
  );
}
