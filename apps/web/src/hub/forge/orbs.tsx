import { ReleaseOrb } from '@chaosforge/client/hub';
import { hubRules } from '@chaosforge/content';
import { orbFusionRefusal } from '@chaosforge/hub';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { Glyph } from '@/art';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import type { Orb } from '../hub-types';
import choiceStyles from '../rooms/choice.module.css';
import { Confirm, Hint, Section } from '../rooms/room';
import { useHubScreen } from '../use-hub';
import styles from './forge.module.css';
import { Fusion } from './fusion';
import { OrbCard, OrbLabel, OrbPicture, OrbPoem, useOrbName } from './orb-card';
import { ScoreSheet, PoemText } from './poem';

export function Orbs({ onShow }: { readonly onShow: (orb: number) => void }): ReactNode {
  const t = useTranslations('hub.forge');
  const { orbs } = useHubScreen().hub;
  return (
    <>
      <Hint>{t(orbs.length > 0 ? 'orbsHint' : 'noOrbs', { max: hubRules.crafting.orbsMax })}</Hint>
      <div className={choiceStyles.choices} data-wide>
        {orbs.map((orb) => (
          <button
            key={orb.id}
            type="button"
            className={choiceStyles.choice}
            onClick={() => onShow(orb.id)}
          >
            <OrbLabel orb={orb} size={110} />
          </button>
        ))}
      </div>
    </>
  );
}

interface OrbProps {
  readonly orb: Orb;
  /** Shows another orb in this one's place. */
  readonly onShow: (orb: number) => void;
  readonly onClose: () => void;
}

export function OrbDialog({ orb, onShow, onClose }: OrbProps): ReactNode {
  const t = useTranslations('hub.forge');
  const name = useOrbName()(orb);
  const { hub, mutate } = useHubScreen();
  const [asking, setAsking] = useState<'fuse' | 'release'>();
  const twins = hub.orbs.filter((other) => !orbFusionRefusal(hubRules, other, orb));
  const back = (): void => setAsking(undefined);

  const actions = (
    <>
      <Button onClick={() => setAsking('release')}>{t('release')}</Button>
      {twins.length > 0 && (
        <Button tone="brass" onClick={() => setAsking('fuse')}>
          <Glyph name="fuse" /> {t('fuse')}
        </Button>
      )}
    </>
  );
  const release = (): void => void mutate(ReleaseOrb, { orb: orb.id }).then(back);
  return (
    <Dialog title={name} onClose={onClose} actions={actions}>
      <figure className={styles.figure}>
        <OrbPicture key={orb.pictureUrl} orb={orb} size={200} />
        <figcaption role="status">{!orb.pictureUrl && t('drawing')}</figcaption>
        {orb.poem === null ? <Hint>{t('removed')}</Hint> : <PoemText>{orb.poem}</PoemText>}
      </figure>
      <OrbCard orb={orb} />
      <Section title={t('poem')}>
        <ScoreSheet score={orb.score} />
      </Section>
      {asking === 'fuse' && twins.length > 0 && (
        <Fusion orb={orb} twins={twins} onFused={onShow} onClose={back} />
      )}
      {asking === 'release' && (
        <Confirm title={t('release')} onClose={back} onConfirm={release}>
          <p>{t('releaseText', { name })}</p>
          <div className={styles.figure}>
            <OrbPoem orb={orb} />
          </div>
        </Confirm>
      )}
    </Dialog>
  );
}
