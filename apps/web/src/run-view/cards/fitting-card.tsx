import { describeWare } from '@chaosforge/content';
import { entryAt, type Fitting, type Ruleset, type Tier } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { WareIcon } from '@/art';
import { useGameText } from '../use-game-text';
import { Card, Lines, Note, Variant } from './card';
import { Rarity, useWords } from './words';

export function FittingCard({
  rules,
  fitting,
  children,
}: {
  readonly rules: Ruleset;
  readonly fitting: Fitting;
  readonly children?: ReactNode;
}): ReactNode {
  const t = useTranslations('run.card');
  const game = useGameText();
  const words = useWords();
  const { spec, tier } = fitting;
  return (
    <Card
      icon={<WareIcon spec={spec} size={44} />}
      name={game.ware(spec)}
      kind={
        <>
          <Rarity spec={spec} />
          <span>{t(spec.kind)}</span>
          <span>{t('level', { level: tier })}</span>
        </>
      }
    >
      <Lines lines={describeWare(rules, spec, tier).map(game.say)} />
      {spec.kind === 'part' ? (
        <Note>
          {t('partFits', {
            socket: game.word(`socket.${spec.socket}`),
            classes: words(spec.fits, (id) => `weaponClass.${id}`),
          })}
        </Note>
      ) : (
        <>
          <Note>
            {t('moduleFits', {
              gear: words(spec.fits, (id) => `tag.${id}`),
              cost: entryAt(spec.costs, tier - 1),
            })}
          </Note>
          {spec.marks.length > 0 && (
            <Note>{t('moduleMarks', { marks: words(spec.marks, (id) => `mark.${id}`) })}</Note>
          )}
        </>
      )}
      {children}
      <NextLevel rules={rules} fitting={fitting} />
    </Card>
  );
}

/** What an upgrade would make of a part or a module. */
export function NextLevel({
  rules,
  fitting: { spec, tier },
}: {
  readonly rules: Ruleset;
  readonly fitting: Fitting;
}): ReactNode {
  const t = useTranslations('run.card');
  const game = useGameText();
  if (!rules.workbench.paidUpgrades || tier >= rules.workbench.levelMax) return null;
  const linesAt = (level: Tier): string[] => [
    ...describeWare(rules, spec, level).map(game.say),
    ...(spec.kind === 'module' ? [t('capacity', { cost: entryAt(spec.costs, level - 1) })] : []),
  ];
  const level = (tier + 1) as Tier;
  return <Variant label={t('nextLevel', { level })} lines={linesAt(level)} now={linesAt(tier)} />;
}
