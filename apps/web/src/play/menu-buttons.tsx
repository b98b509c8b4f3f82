import type { RunState } from '@chaosforge/engine';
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

interface MenuButtonsProps {
  readonly state: RunState;
  /** The way to give up, which asks first. */
  readonly quit: {
    readonly label: string;
    readonly warning: ReactNode;
    readonly onConfirm: () => void;
  };
  /** Further buttons of the menu. */
  readonly choices?: ReactNode;
  /** Further hotkeys, by what they do. */
  readonly moreKeys?: readonly (readonly [label: string, keys: string])[];
  /** What the menu opens with. */
  readonly children: ReactNode;
}

/** The buttons at the end of the run's top bar, and the panels that they open. */
export function MenuButtons(props: MenuButtonsProps): ReactNode {
  const { state, quit, choices, moreKeys = [], children } = props;
  const t = useTranslations('play.menu');
  const shell = useTranslations('shell');
  const [open, setOpen] = useState<'menu' | 'squad' | 'quit' | null>(null);
  const close = (): void => setOpen(null);
  useKeys({ o: () => setOpen('squad'), '?': () => setOpen('menu') });
  const hotkeys = entriesOf(KEYS).map(([name, keys]) => [t(`keys.${name}`), keys] as const);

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
          {children}
          <div className={styles.choices}>
            <Button className={styles.overviewInMenu} onClick={() => setOpen('squad')}>
              <Glyph name="players" /> {t('squad')}
            </Button>
            {choices}
            <Button tone="danger" onClick={() => setOpen('quit')}>
              <Glyph name="retreat" /> {quit.label}
            </Button>
          </div>
          <LanguageSwitch />
          <dl className={styles.keys}>
            {[...hotkeys, ...moreKeys].map(([label, keys]) => (
              <div key={keys}>
                <dt>{label}</dt>
                <dd>
                  <kbd>{keys}</kbd>
                </dd>
              </div>
            ))}
          </dl>
        </Dialog>
      )}
      {open === 'quit' && (
        <Dialog
          title={quit.label}
          onClose={close}
          actions={
            <>
              <Button data-autofocus onClick={close}>
                {shell('cancel')}
              </Button>
              <Button tone="danger" onClick={quit.onConfirm}>
                {quit.label}
              </Button>
            </>
          }
        >
          {quit.warning}
        </Dialog>
      )}
    </div>
  );
}
