import { KeepBlessing, Unlock } from '@chaosforge/client/hub';
import { currentRuleset as rules, hubRules, type UnlockSpec } from '@chaosforge/content';
import { entryWithId } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { Glyph, Icon } from '@/art';
import { BlessingCard } from '@/run-view/cards/bonus-cards';
import { Card } from '@/run-view/cards/card';
import { WareCard } from '@/run-view/cards/ware-card';
import { ElementName } from '@/run-view/cards/words';
import { useGameText } from '@/run-view/use-game-text';
import { Button } from '@/ui/button';
import { Segmented } from '@/ui/segmented';
import { PoemText, useCodexText } from '../forge/poem';
import { useHubScreen } from '../use-hub';
import { CosmeticOffer } from './cosmetic-offer';
import { Cards, Hint, PayButton, RoomDialog, type RoomProps } from './room';
import styles from './sigils.module.css';

const KINDS = ['ware', 'blessing', 'poem', 'cosmetic'] as const;

export function Sigils({ title }: RoomProps): ReactNode {
  const t = useTranslations('hub.sigils');
  const [kind, setKind] = useState<UnlockSpec['kind']>('ware');
  const unlocks = hubRules.unlocks.filter((unlock) => unlock.kind === kind);
  return (
    <RoomDialog title={title} coin="sigil">
      <Segmented
        label={title}
        value={kind}
        onChange={setKind}
        options={KINDS.map((value) => ({ value, label: t(`${value}.tab`) }))}
      />
      <Hint>{t(`${kind}.hint`)}</Hint>
      <Cards size={kind === 'cosmetic' ? 'medium' : 'large'}>
        {unlocks.map((unlock) =>
          kind === 'cosmetic' ? (
            <CosmeticOffer key={unlock.id} id={unlock.id} coin="sigil" price={unlock.sigils} />
          ) : (
            <UnlockOffer key={unlock.id} {...unlock} />
          ),
        )}
      </Cards>
    </RoomDialog>
  );
}

function useUnlockCard({ kind, id }: UnlockSpec): [name: string, card: ReactNode] {
  const t = useTranslations('hubText.poem');
  const game = useGameText();
  const textOf = useCodexText();
  if (kind === 'ware') {
    const spec = entryWithId(rules.items, id);
    return [game.ware(spec), <WareCard key={id} rules={rules} spec={spec} />];
  }
  if (kind === 'blessing') {
    const spec = entryWithId(rules.blessings, id);
    const card = <BlessingCard rules={rules} spec={spec} floor={1} />;
    return [game.word(`blessing.${id}.name`), card];
  }
  const poem = entryWithId(hubRules.crafting.codex, id);
  const icon = <Icon kind="hub" id="poem" size={44} />;
  return [
    t(id),
    <Card key={id} icon={icon} name={t(id)} kind={<ElementName element={poem.element} />}>
      <PoemText>{textOf(poem)}</PoemText>
    </Card>,
  ];
}

function UnlockOffer(unlock: UnlockSpec): ReactNode {
  const t = useTranslations('hub.sigils');
  const { hub, mutate } = useHubScreen();
  const [name, card] = useUnlockCard(unlock);
  const { kind, id, sigils } = unlock;
  const kept = hub.blessing === id;
  const owned = hub.unlocked.includes(id);
  return (
    <li className={styles.unlock} data-owned={owned}>
      {card}
      {!owned && (
        <PayButton
          coin="sigil"
          price={sigils}
          what={name}
          onClick={() => void mutate(Unlock, { id }, t('done', { name }))}
        >
          {t('unlock')}
        </PayButton>
      )}
      {owned && kind === 'blessing' && (
        <Button
          aria-pressed={kept}
          onClick={() => void mutate(KeepBlessing, { id: kept ? null : id })}
        >
          {kept && <Glyph name="check" />} {t('keep')}
          <span className="visually-hidden"> {name}</span>
        </Button>
      )}
      {owned && kind !== 'blessing' && (
        <p className={styles.owned}>
          <Glyph name="check" /> {t('unlocked')}
        </p>
      )}
    </li>
  );
}
