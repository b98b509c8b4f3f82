import { currentRuleset as rules } from '@chaosforge/content';
import { levelTableOf } from '@chaosforge/hub';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Icon } from '@/art';
import { useGameText } from '@/run-view/use-game-text';
import { Amount, Bar, TimeLeft } from '../parts';
import { useHubScreen } from '../use-hub';
import { Cards, Facts, Hint, RoomDialog, Section, type RoomProps } from './room';

const NO_FATIGUE = 1_000;

export function Commander({ title }: RoomProps): ReactNode {
  const t = useTranslations('hub.commander');
  const game = useGameText();
  const format = useFormatter();
  const { hub } = useHubScreen();
  const wider = levelTableOf(rules).find(({ battleSlots }) => battleSlots > hub.battleSlots);
  const tired = hub.fatigue
    .filter(({ thousandths }) => thousandths < NO_FATIGUE)
    .toSorted((a, b) => a.thousandths - b.thousandths);
  const rows: [string, ReactNode][] = [
    [t('level'), hub.level],
    [t('allMerit'), <Amount key="merit" of="merit" count={hub.meritXp} />],
    [t('slots'), hub.battleSlots],
  ];
  if (wider) rows.push([t('slotsAt', { level: wider.level }), wider.battleSlots]);
  rows.push([t('seals'), `${hub.seals.length} / ${rules.chapters.length}`]);

  return (
    <RoomDialog title={title} narrow>
      <Hint>{t('about')}</Hint>
      <Facts rows={rows} />
      <Section title={t('fatigue')} hint={t(tired.length > 0 ? 'fatigueHint' : 'rested')}>
        <Cards size="small">
          {tired.map(({ species, thousandths }) => (
            <li key={species}>
              <Icon kind="monster" id={species} size={44} />
              <small>{game.word(`monster.${species}.name`)}</small>
              <b>{format.number(thousandths / NO_FATIGUE, { style: 'percent' })}</b>
              <Bar value={thousandths} max={NO_FATIGUE} tone="good" />
            </li>
          ))}
        </Cards>
      </Section>
    </RoomDialog>
  );
}

export function Vault({ title }: RoomProps): ReactNode {
  const t = useTranslations('hub.vault');
  const format = useFormatter();
  const { vault } = useHubScreen().hub;
  const ochl = (count: number): ReactNode => <Amount of="ochl" count={count} />;
  return (
    <RoomDialog title={title} coin="ochl" narrow>
      <Hint>{t('about')}</Hint>
      <Bar value={vault.ochl} max={vault.cap} tone="ochl" />
      {vault.nextAt && <TimeLeft label={t('nextIn')} until={vault.nextAt} />}
      {vault.fullAt && <TimeLeft label={t('fullIn')} until={vault.fullAt} />}
      {!vault.nextAt && <p>{t(vault.paused ? 'paused' : 'full')}</p>}
      <Facts
        rows={[
          [t('cap'), ochl(vault.cap)],
          [t('perHour'), ochl(Math.round(vault.perHour * 10) / 10)],
          [t('tax'), format.number(vault.taxPercent / 100, { style: 'percent' })],
          [t('carryMax'), ochl(vault.carryMax)],
        ]}
      />
      <Hint>{t('growth')}</Hint>
    </RoomDialog>
  );
}
