import { chapterAt, localFloorOf, squadUpkeepOf } from '@chaosforge/engine';
import type { Favour, RunState } from '@chaosforge/engine';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Glyph, Icon, type GlyphName } from '@/art';
import { floorNumberOf } from '@/battle/floor-number';
import { TipButton } from '@/ui/tip-button';
import { Stat } from '../amounts';
import { BlessingCard, SynergyCard } from '../cards/bonus-cards';
import { useControls } from '../controls';
import { useGameText } from '../use-game-text';
import { roman } from '../roman';
import styles from './hud.module.css';
import { Reserve } from './reserve';

/** Where the run stands: the floor, the reserve and the upkeep. `children` are its tools. */
export function Hud({
  state,
  children,
}: {
  readonly state: RunState;
  readonly children?: ReactNode;
}): ReactNode {
  const t = useTranslations('run');
  const modes = useTranslations('runs.mode');
  const game = useGameText();
  const hints = useTranslations('table');
  const preview = useControls()?.holding?.preview ?? state;
  const { chapter, biome, encounters } = chapterAt(state.rules, state.floor);
  const floor = localFloorOf(state.floor);
  const { floors } = state.ticket;
  return (
    <div className={styles.hud}>
      <div className={styles.place}>
        <h2>{t('floorOf', { floor: floorNumberOf(state.ticket, state.floor), floors })}</h2>
        <span>
          {modes(state.ticket.mode)} · {roman(chapter)} · {game.word(`biome.${biome}.name`)}
        </span>
      </div>
      <ol className={styles.track} aria-hidden>
        {encounters.slice(0, floors).map((foes, index) => (
          <li
            key={index}
            className={clsx(
              index + 1 < floor && styles.won,
              index + 1 === floor && styles.here,
              index + 1 < floor && state.outcomes[index]?.won === false && styles.lost,
            )}
          >
            {foes.some((foe) => typeof foe !== 'string') && <Glyph name="boss" />}
          </li>
        ))}
      </ol>
      <div className={styles.purse} data-region="purse">
        <Reserve state={state} preview={preview} />
        <TipButton className={styles.upkeep} placement="bottom" tip={hints('upkeepHint')}>
          <small aria-hidden>{t('stat.upkeep')}</small>
          <Stat stat="upkeep" value={squadUpkeepOf(state)} next={squadUpkeepOf(preview)} />
        </TipButton>
      </div>
      {children}
    </div>
  );
}

const FAVOUR_GLYPHS: Readonly<Record<Favour, GlyphName>> = {
  merges: 'merge',
  cells: 'cell',
  rows: 'satchel',
  rerolls: 'reroll',
};

/** The favours still to spend, the blessings taken and the synergies found. */
export function RunBonuses({ state }: { readonly state: RunState }): ReactNode {
  const t = useTranslations('table');
  const game = useGameText();
  const { rules, floor } = state;
  const favours = (Object.keys(FAVOUR_GLYPHS) as Favour[]).filter(
    (favour) => state.favours[favour] > 0,
  );
  return (
    <div className={styles.bonuses}>
      {favours.map((favour) => (
        <TipButton
          key={favour}
          className={styles.favour}
          placement="top"
          tip={t(`favourHint.${favour}`)}
        >
          <Glyph name={FAVOUR_GLYPHS[favour]} />{' '}
          {t(`favour.${favour}`, { count: state.favours[favour] })}
        </TipButton>
      ))}
      {state.blessings.map((spec, index) => (
        <TipButton
          key={index}
          placement="top"
          aria-label={game.word(`blessing.${spec.id}.name`)}
          tip={<BlessingCard rules={rules} spec={spec} floor={floor} />}
        >
          <Icon kind="blessing" id={spec.id} size={28} />
        </TipButton>
      ))}
      {rules.synergies
        .filter(({ id }) => state.synergiesFound.includes(id))
        .map((spec) => (
          <TipButton
            key={spec.id}
            placement="top"
            aria-label={game.word(`synergy.${spec.id}.name`)}
            tip={<SynergyCard rules={rules} spec={spec} />}
          >
            <Icon kind="synergy" id={spec.id} size={28} />
          </TipButton>
        ))}
    </div>
  );
}
