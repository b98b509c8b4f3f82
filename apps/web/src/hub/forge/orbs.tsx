import { hubRules } from '@chaosforge/content';
import { orbFusionRefusal } from '@chaosforge/hub';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { Glyph } from '@/art';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import type { Orb } from '../hub-api';
import { Pick, Picks } from '../rooms/pick';
import picks from '../rooms/pick.module.css';
import { Confirm, Hint, Section } from '../rooms/room';
import { useDesk } from '../use-hub';
import styles from './forge.module.css';
import { OrbCard, OrbLabel, OrbPicture, useOrbName } from './orb-card';
import { ScoreSheet, Verse } from './poem';

export function Orbs({ onShow }: { readonly onShow: (orb: number) => void }): ReactNode {
  const t = useTranslations('hub.forge');
  const { orbs } = useDesk().hub;
  return (
    <>
      <Hint>{t(orbs.length > 0 ? 'orbsHint' : 'noOrbs', { max: hubRules.crafting.orbsMax })}</Hint>
      <div className={picks.picks} data-wide>
        {orbs.map((orb) => (
          <button key={orb.id} type="button" className={picks.pick} onClick={() => onShow(orb.id)}>
            <OrbLabel orb={orb} size={110} />
          </button>
        ))}
      </div>
    </>
  );
}

interface OrbProps {
  readonly orb: Orb;
  readonly onClose: () => void;
}

export function OrbDialog({ orb, onClose }: OrbProps): ReactNode {
  const t = useTranslations('hub.forge');
  const name = useOrbName()(orb);
  const { hub, act } = useDesk();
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
  const release = (
    <Button tone="danger" onClick={() => void act('releaseOrb', { orb: orb.id }).then(back)}>
      {t('release')}
    </Button>
  );
  return (
    <Dialog title={name} onClose={onClose} actions={actions}>
      <figure className={styles.reveal}>
        <OrbPicture key={orb.pictureUrl} orb={orb} size={200} />
        <figcaption role="status">{!orb.pictureUrl && t('drawing')}</figcaption>
        {orb.poem === null ? <Hint>{t('removed')}</Hint> : <Verse>{orb.poem}</Verse>}
      </figure>
      <OrbCard orb={orb} />
      <Section title={t('poem')}>
        <ScoreSheet score={orb.score} />
      </Section>
      {asking === 'fuse' && <Fusion orb={orb} twins={twins} onClose={back} />}
      {asking === 'release' && (
        <Confirm title={t('release')} onClose={back} action={release}>
          <p>{t('releaseText', { name })}</p>
        </Confirm>
      )}
    </Dialog>
  );
}

function Fusion({ orb, twins, onClose }: OrbProps & { readonly twins: readonly Orb[] }): ReactNode {
  const t = useTranslations('hub.forge');
  const name = useOrbName()(orb);
  const { act } = useDesk();
  const [used, setUsed] = useState(twins[0]?.id ?? orb.id);
  const fuse = (): void =>
    void act('fuseOrbs', { orb: used, into: orb.id }, t('fused')).then(onClose);
  const action = (
    <Button tone="brass" onClick={fuse}>
      {t('fuse')}
    </Button>
  );
  return (
    <Confirm title={t('fuse')} onClose={onClose} action={action}>
      <p>{t('fuseText', { name })}</p>
      <Picks label={t('fuse')}>
        {twins.map((twin) => (
          <Pick
            key={twin.id}
            group="twin"
            picked={twin.id === used}
            onChange={() => setUsed(twin.id)}
          >
            <OrbLabel orb={twin} />
          </Pick>
        ))}
      </Picks>
    </Confirm>
  );
}
