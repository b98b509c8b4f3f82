import { Wear } from '@chaosforge/client/hub';
import { cosmeticOf } from '@chaosforge/content';
import { COSMETIC_KINDS } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useHubScreen } from '../use-hub';
import { Choice, Choices } from './choice';
import { RoomDialog, Section, type RoomProps } from './room';
import styles from './shop.module.css';
import { TryOn } from './try-on';

export function Wardrobe({ title }: RoomProps): ReactNode {
  const t = useTranslations('hub');
  const names = useTranslations('hubText.cosmetic');
  const { hub, mutate } = useHubScreen();
  const owned = hub.cosmetics.flatMap((id) => cosmeticOf(id) ?? []);
  return (
    <RoomDialog title={title}>
      <div className={styles.wardrobe}>
        {COSMETIC_KINDS.map((kind) => {
          const specs = owned.filter((spec) => spec.kind === kind);
          if (specs.length === 0) return null;
          return (
            <Section key={kind} title={names(`kind.${kind}`)} hint={t(`shop.shows.${kind}`)}>
              <Choices label={names(`kind.${kind}`)} wide>
                {[undefined, ...specs].map((spec) => {
                  const id = spec?.id ?? null;
                  return (
                    <Choice
                      key={id}
                      group={kind}
                      picked={(hub.looks[kind] ?? null) === id}
                      onChange={() => void mutate(Wear, { kind, id })}
                    >
                      <TryOn kind={kind} id={id} />
                      <b>{spec ? names(`set.${spec.set.id}`) : t('shop.plain')}</b>
                    </Choice>
                  );
                })}
              </Choices>
            </Section>
          );
        })}
      </div>
    </RoomDialog>
  );
}
