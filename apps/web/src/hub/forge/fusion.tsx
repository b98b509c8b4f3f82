import { FuseOrbs } from '@chaosforge/client/hub';
import type { Tier } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import type { Orb } from '../hub-types';
import { Choice, Choices } from '../rooms/choice';
import { Confirm, Section } from '../rooms/room';
import { useHubScreen } from '../use-hub';
import styles from './forge.module.css';
import { OrbCard, OrbPoem, useOrbName } from './orb-card';

interface FusionProps {
  readonly orb: Orb;
  /** The orbs that it can fuse with: at least one. */
  readonly twins: readonly Orb[];
  /** Is given the orb that is left. */
  readonly onFused: (kept: number) => void;
  readonly onClose: () => void;
}

function byPoem({ score: one }: Orb, { score: other }: Orb): number {
  return one.bonusPercent - other.bonusPercent || one.total - other.total;
}

/** Shows both poems. Unless the player picks otherwise, the weakest one is what is lost. */
export function Fusion({ orb, twins, onFused, onClose }: FusionProps): ReactNode {
  const t = useTranslations('hub.forge');
  const nameOf = useOrbName();
  const { mutate } = useHubScreen();
  const [choice, setChoice] = useState<{ partner?: number; kept?: number }>({});
  const partners = twins.toSorted(byPoem);
  const partner = partners.find(({ id }) => id === choice.partner) ?? partners[0] ?? orb;
  const pair = [orb, partner];
  const kept =
    pair.find(({ id }) => id === choice.kept) ?? (byPoem(partner, orb) > 0 ? partner : orb);
  const used = kept === orb ? partner : orb;
  const made = { ...kept, tier: (kept.tier + 1) as Tier };

  async function fuse(): Promise<void> {
    if (await mutate(FuseOrbs, { orb: used.id, into: kept.id }, t('fused'))) onFused(kept.id);
    onClose();
  }

  return (
    <Confirm title={t('fuse')} onClose={onClose} tone="brass" onConfirm={() => void fuse()}>
      <p>{t('fuseText', { name: nameOf(made) })}</p>
      <Section title={t('keepWhich')}>
        <Choices label={t('keepWhich')} wide>
          {pair.map((one) => (
            <Choice
              key={one.id}
              group="kept"
              picked={one === kept}
              onChange={() => setChoice({ partner: partner.id, kept: one.id })}
            >
              <b className={one === kept ? styles.bonus : 'text-bad'}>
                {t(one === kept ? 'kept' : 'usedUp')}
              </b>{' '}
              <OrbPoem orb={one} />
            </Choice>
          ))}
        </Choices>
      </Section>
      {partners.length > 1 && (
        <Section title={t('partner')}>
          <Choices label={t('partner')} wide>
            {partners.map((one) => (
              <Choice
                key={one.id}
                group="partner"
                picked={one === partner}
                onChange={() => setChoice({ partner: one.id })}
              >
                <OrbPoem orb={one} />
              </Choice>
            ))}
          </Choices>
        </Section>
      )}
      <OrbCard orb={made} />
    </Confirm>
  );
}
