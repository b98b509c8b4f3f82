import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Glyph } from '../art';
import { Button } from '../ui/button';
import styles from './panel.module.css';
import { changeSettings, useBattleSettings } from './settings';
import { playCue } from './sound';
import { useKeys } from '../ui/use-keys';

export function SoundControl(): ReactNode {
  const t = useTranslations('battle');
  const { muted, volume } = useBattleSettings();
  const toggle = (): void => changeSettings({ muted: !muted });
  useKeys({ m: toggle }, { repeat: 'press' });
  return (
    <span className={styles.sound}>
      <Button
        size="small"
        aria-label={t('mute')}
        title={`${t('mute')} (M)`}
        aria-pressed={muted}
        onClick={toggle}
      >
        <Glyph name={muted || volume === 0 ? 'mute' : 'volume'} />
      </Button>
      <input
        type="range"
        aria-label={t('volume')}
        max={100}
        step={5}
        value={muted ? 0 : Math.round(volume * 100)}
        onChange={({ target }) => {
          changeSettings({ volume: target.valueAsNumber / 100, muted: false });
          playCue('place');
        }}
      />
    </span>
  );
}
