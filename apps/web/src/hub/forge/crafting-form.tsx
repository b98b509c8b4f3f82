import { CraftOrb } from '@chaosforge/client/hub';
import { hubRules } from '@chaosforge/content';
import { RARITIES } from '@chaosforge/engine';
import { currentRulebook as book, previewCraft, readWard, scorePoem } from '@chaosforge/hub';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { Glyph, Icon } from '@/art';
import { hasMessage } from '@/i18n/keys';
import { useGameText } from '@/run-view/use-game-text';
import { usePlayerStored } from '@/storage/use-player-stored';
import { Button } from '@/ui/button';
import { Amount } from '../parts';
import { Choice, Choices } from '../rooms/choice';
import { Confirm, Hint, PayButton, Section } from '../rooms/room';
import { useHubScreen } from '../use-hub';
import styles from './forge.module.css';
import { OrbCard } from './orb-card';
import { PoemField, ScoreSheet } from './poem';
import { Ward, type Cells } from './ward';

const { materials, wardSide, bodyCells, reagentsPerTrait, sealingPrice } = hubRules.crafting;
const EMPTY_WARD: Cells = Array.from({ length: wardSide * wardSide }, () => null);

export interface Draft {
  readonly ward: Cells;
  readonly poem: string;
  readonly setWard: (ward: Cells) => void;
  readonly setPoem: (poem: string) => void;
}

/** Kept in the browser, so that the player can leave to earn Ochl and come back to it. */
export function useDraft(): Draft {
  const [laid, storeWard] = usePlayerStored('forge.ward');
  const [poem, setPoem] = usePlayerStored('forge.poem');
  const ids = laid?.split(',') ?? [];
  return {
    ward: EMPTY_WARD.map((_, cell) => materials.find(({ id }) => id === ids[cell])?.id ?? null),
    poem: poem ?? '',
    setWard: (ward) => storeWard(ward.join()),
    setPoem,
  };
}

export function CraftingForm({ draft }: { readonly draft: Draft }): ReactNode {
  const t = useTranslations('hub.forge');
  const names = useTranslations('hubText');
  const game = useGameText();
  const { hub } = useHubScreen();
  const [material, setMaterial] = useState(materials[0]?.id ?? '');
  const { ward, poem } = draft;
  const { body, element, base, traits } = readWard(book, ward);
  const score = scorePoem(hubRules, poem, ward, { element, unlocked: hub.unlocked });
  const larger = RARITIES.find((rarity) => bodyCells[rarity] > body.length);

  return (
    <div className={styles.form}>
      <Section title={t('lay')} hint={t('layHint', { count: reagentsPerTrait })}>
        <Ward cells={ward} body={body} material={material} onChange={draft.setWard} />
        <div className={styles.palette}>
          <Choices label={t('materials')}>
            {materials.map(({ id, price, element: essence, trait }) => (
              <Choice
                key={id}
                group="material"
                picked={id === material}
                onChange={() => setMaterial(id)}
              >
                <Icon kind="material" id={id} size={30} />
                <b>{names(`material.${id}`)}</b>{' '}
                <small>{essence ? game.word(`element.${essence}`) : names(`trait.${trait}`)}</small>
                <Amount of="ochl" count={price} />
              </Choice>
            ))}
          </Choices>
        </div>
        <ClearButton draft={draft} />
      </Section>
      <Section title={t('poem')}>
        <PoemField poem={poem} element={element} onChange={draft.setPoem} />
        <ScoreSheet score={score} />
      </Section>
      <Section title={t('outcome')}>
        <div role="status">
          {larger && (
            <Hint>
              {t('toRarity', {
                count: bodyCells[larger] - body.length,
                rarity: game.word(`rarity.${larger}`),
              })}
            </Hint>
          )}
        </div>
        {base && sealingPrice[base.rarity] > 0 && (
          <Hint>{t('sealing', { count: sealingPrice[base.rarity] })}</Hint>
        )}
        {base && <OrbCard orb={{ base: base.id, tier: 1, traits, score }} />}
        {!hub.roster.some(({ position }) => position === 'chimera_sage') && (
          <Hint>{t('needsSage')}</Hint>
        )}
      </Section>
    </div>
  );
}

function ClearButton({ draft }: { readonly draft: Draft }): ReactNode {
  const t = useTranslations('hub.forge');
  const [asking, setAsking] = useState(false);
  const count = draft.ward.filter((id) => id !== null).length;

  function clear(): void {
    draft.setWard(EMPTY_WARD);
    setAsking(false);
  }

  return (
    <>
      <Button
        tone="quiet"
        size="small"
        aria-disabled={count === 0}
        onClick={() => setAsking(count > 0)}
      >
        <Glyph name="restart" /> {t('clear')}
      </Button>
      {asking && (
        <Confirm title={t('clear')} onClose={() => setAsking(false)} onConfirm={clear}>
          <p>{t('clearText', { count })}</p>
        </Confirm>
      )}
    </>
  );
}

interface SealProps {
  readonly draft: Draft;
  readonly onSealed: (orb: number) => void;
}

export function SealButton({ draft, onSealed }: SealProps): ReactNode {
  const t = useTranslations('hub');
  const { hub, mutate, say } = useHubScreen();
  const { ward, poem } = draft;

  async function seal(): Promise<void> {
    const { serial } = hub;
    const preview = previewCraft(book, { ward, poem }, hub.unlocked);
    const refusal = preview.ok ? '' : `refusal.${preview.refusal}`;
    if (hasMessage(t, refusal)) say(t(refusal));
    if (!preview.ok || !(await mutate(CraftOrb, { ward, poem, serial }))) return;
    draft.setWard(EMPTY_WARD);
    draft.setPoem('');
    onSealed(serial);
  }

  return (
    <PayButton
      tone="brass"
      coin="ochl"
      price={readWard(book, ward).price}
      onClick={() => void seal()}
    >
      <Glyph name="seal" /> {t('forge.seal')}
    </PayButton>
  );
}
