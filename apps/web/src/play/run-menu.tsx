import { resultBreakdownOf } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { Glyph } from '@/art';
import { entriesOf } from '@/i18n/entries';
import { SquadView } from '@/run-view';
import { ControlsContext } from '@/run-view/controls';
import { LanguageSwitch } from '@/shell/language-switch';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { useKeys } from '@/ui/use-keys';
import styles from './play.module.css';
import type { Progress } from './run/progress';
import { SeedLink } from './seed-link';

const KEYS = {
  take: 'Enter',
  aim: '← ↑ → ↓',
  rotate: 'R',
  letGo: 'Esc',
  member: '1 … 0',
  overview: 'O',
  undo: 'Z / Y',
  repair: 'A',
  reroll: 'D',
  bench: 'U / E',
  fight: 'F',
} as const;

interface RunMenuProps {
  readonly progress: Progress;
  readonly onRetreat: () => void;
  readonly onLeave: () => void;
}

/** The buttons at the end of the run's top bar, and the panels that they open. */
export function RunMenu({
  progress: { save, state },
  onRetreat,
  onLeave,
}: RunMenuProps): ReactNode {
  const t = useTranslations('play.menu');
  const shell = useTranslations('shell');
  const [open, setOpen] = useState<'menu' | 'squad' | 'retreat' | null>(null);
  const { result, ochl } = resultBreakdownOf(state);
  const close = (): void => setOpen(null);
  useKeys({ o: () => setOpen('squad'), '?': () => setOpen('menu') });

  return (
    <div className={styles.menuButtons}>
      <Button
        className={styles.overview}
        aria-label={t('squad')}
        title={`${t('squad')} (O)`}
        onClick={() => setOpen('squad')}
      >
        <Glyph name="players" />
      </Button>
      <Button aria-label={t('title')} title={t('title')} onClick={() => setOpen('menu')}>
        <Glyph name="settings" />
      </Button>
      {open === 'squad' && (
        <Dialog wide title={t('squad')} onClose={close}>
          <ControlsContext value={null}>
            <SquadView state={state} />
          </ControlsContext>
        </Dialog>
      )}
      {open === 'menu' && (
        <Dialog title={t('title')} onClose={close}>
          <p>
            {t(save.secret ? 'practice' : 'ranked')}{' '}
            {save.seed && (
              <>
                {t('seed')} <b className={styles.seed}>{save.seed}</b>
              </>
            )}
          </p>
          {save.seed && <SeedLink ticket={save.ticket} seed={save.seed} />}
          <div className={styles.choices}>
            <Button className={styles.overviewInMenu} onClick={() => setOpen('squad')}>
              <Glyph name="players" /> {t('squad')}
            </Button>
            <Button onClick={onLeave}>
              <Glyph name="home" /> {t('leave')}
            </Button>
            <Button tone="danger" onClick={() => setOpen('retreat')}>
              <Glyph name="retreat" /> {t('retreat')}
            </Button>
          </div>
          <LanguageSwitch />
          <dl className={styles.keys}>
            {entriesOf(KEYS).map(([name, keys]) => (
              <div key={name}>
                <dt>{t(`keys.${name}`)}</dt>
                <dd>
                  <kbd>{keys}</kbd>
                </dd>
              </div>
            ))}
          </dl>
        </Dialog>
      )}
      {open === 'retreat' && (
        <Dialog
          title={t('retreat')}
          onClose={close}
          actions={
            <>
              <Button data-autofocus onClick={close}>
                {shell('cancel')}
              </Button>
              <Button tone="danger" onClick={onRetreat}>
                {t('retreat')}
              </Button>
            </>
          }
        >
          <p>{t('retreatText', { score: result.score })}</p>
          {state.rules.finalSale && <p>{t('retreatSale', ochl)}</p>}
          {!save.secret && state.floorsWon < state.rules.rewards.floorsWonMin && (
            <p>{t('retreatEarly', { floors: state.rules.rewards.floorsWonMin })}</p>
          )}
        </Dialog>
      )}
    </div>
  );
}
