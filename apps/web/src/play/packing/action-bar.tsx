import { isWorkbenchOpen, squadUpkeepOf, type Item } from '@chaosforge/engine';
import { useFormatter, useTranslations } from 'next-intl';
import { useId, type ReactNode } from 'react';
import { Glyph } from '@/art';
import { Ochl, useGameText } from '@/run-view';
import { unsummonedOf, weaknessesOf } from '@/run-view/threats';
import { useMemberName } from '@/run-view/use-member-name';
import { Button } from '@/ui/button';
import { useKeys } from '@/ui/use-keys';
import type { Progress } from '../run/progress';
import type { LocalRun } from '../run/use-run';
import type { HandStore } from './hand-store';
import styles from './packing.module.css';
import { RepairAll } from './repair-all';

/** A longer list would crowd the coming battle out of the window. */
const NAMES_MAX = 4;

/** What a player would want to be told before the fight. */
export function Warnings({ state }: Pick<Progress, 'state'>): ReactNode {
  const t = useTranslations('play.warning');
  const game = useGameText();
  const format = useFormatter();
  const nameOf = useMemberName(state);
  const { unarmed, broken, breaking } = weaknessesOf(state);
  const unsummoned = unsummonedOf(state);
  function names(items: readonly Item[]): string {
    const all = [...new Set(items.map(({ spec }) => game.ware(spec)))];
    const count = all.length - NAMES_MAX;
    return format.list(count > 1 ? [...all.slice(0, NAMES_MAX), t('more', { count })] : all);
  }
  const warnings = [
    squadUpkeepOf(state) > state.reserve && game.word('refusal.upkeep-unpaid'),
    unarmed.length > 0 && t('unarmed', { members: format.list(unarmed.map(nameOf)) }),
    broken.length > 0 && t('broken', { items: names(broken) }),
    breaking.length > 0 && t('breaking', { items: names(breaking) }),
    unsummoned.length > 0 &&
      t('unsummoned', { items: names(unsummoned), count: state.rules.battle.chimerasMax }),
  ].filter((warning) => warning !== false);
  if (warnings.length === 0) return null;
  return (
    <ul className={styles.warnings} aria-label={t('title')} tabIndex={0}>
      {warnings.map((warning) => (
        <li key={warning}>
          <Glyph name="warning" /> {warning}
        </li>
      ))}
    </ul>
  );
}

interface ActionBarProps {
  readonly run: LocalRun;
  readonly store: HandStore;
  readonly onBench: () => void;
}

/** Undo, redo, repairs, the workbench, and the fight. */
export function ActionBar({ run, store, onBench }: ActionBarProps): ReactNode {
  const t = useTranslations('play');
  const { save, state } = run.progress;
  const upkeep = squadUpkeepOf(state);
  const upkeepId = useId();
  const fight = (): void => store.play([{ type: 'fight' }]);
  useKeys(
    {
      'mod+z': run.undo,
      'mod+shift+z': run.redo,
      'mod+y': run.redo,
      z: run.undo,
      y: run.redo,
    },
    { repeat: 'press' },
  );
  useKeys({
    d: () => store.play([{ type: 'reroll' }]),
    f: fight,
  });
  return (
    <div className={styles.actionBar}>
      <div className={styles.tools}>
        <Button
          aria-label={t('undo')}
          title={`${t('undo')} (Z)`}
          aria-disabled={save.moves.length === 0}
          data-repeatable
          onClick={run.undo}
        >
          <Glyph name="undo" />
        </Button>
        <Button
          aria-label={t('redo')}
          title={`${t('redo')} (Y)`}
          aria-disabled={save.undone.length === 0}
          data-repeatable
          onClick={run.redo}
        >
          <Glyph name="redo" />
        </Button>
        <RepairAll state={state} play={store.play} />
        {isWorkbenchOpen(state) && (
          <Button
            aria-label={t('option.workbench')}
            title={`${t('option.workbench')} (U, E)`}
            onClick={onBench}
          >
            <Glyph name="workbench" />
          </Button>
        )}
      </div>
      <Button
        tone="brass"
        size="large"
        className={styles.fight}
        aria-keyshortcuts="F"
        aria-describedby={upkeepId}
        aria-disabled={save.pending !== null}
        onClick={fight}
      >
        <span>
          <Glyph name="fight" /> {t('fight')}
        </span>
        <small id={upkeepId} aria-hidden>
          <Ochl amount={-upkeep || 0} /> <span className={styles.longLabel}>{t('upkeepDue')}</span>
        </small>
      </Button>
    </div>
  );
}
