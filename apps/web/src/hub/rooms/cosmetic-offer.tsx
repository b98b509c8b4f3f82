import { BuyCosmetic, Unlock, Wear } from '@chaosforge/client/hub';
import { cosmeticOf } from '@chaosforge/content';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { Glyph } from '@/art';
import { Button } from '@/ui/button';
import { Amount } from '../parts';
import { useHubScreen } from '../use-hub';
import { TryOn, useCosmeticName } from './try-on';
import { Confirm, Hint, PayButton } from './room';

interface OfferProps {
  readonly id: string;
  readonly coin: 'gold' | 'sigil';
  readonly price: number;
  readonly className?: string;
  readonly children?: ReactNode;
}

/** A cosmetic for sale. It is tried on before it is paid for, and can be worn once it is owned. */
export function CosmeticOffer({ id, coin, price, className, children }: OfferProps): ReactNode {
  const t = useTranslations('hub.shop');
  const name = useCosmeticName()(id);
  const { hub, mutate } = useHubScreen();
  const [trying, setTrying] = useState(false);
  const kind = cosmeticOf(id)?.kind;
  if (!kind) return null;
  const owned = hub.cosmetics.includes(id);
  const worn = hub.looks[kind] === id;

  const buy = (): void =>
    void mutate(coin === 'gold' ? BuyCosmetic : Unlock, { id }, t('bought', { name })).then(() =>
      setTrying(false),
    );
  const wear = (): void => void mutate(Wear, { kind, id });

  return (
    <li className={className}>
      <TryOn kind={kind} id={id} />
      <b>{name}</b>
      {children}
      {trying && (
        <Confirm
          title={name}
          onClose={() => setTrying(false)}
          action={
            <PayButton tone="brass" coin={coin} price={price} onClick={buy}>
              {t('buy')}
            </PayButton>
          }
        >
          <TryOn kind={kind} id={id} />
          <p>{t(`shows.${kind}`)}</p>
          <Hint>{t('looksOnly')}</Hint>
        </Confirm>
      )}
      <Button aria-disabled={worn} onClick={() => (owned ? worn || wear() : setTrying(true))}>
        {worn && <Glyph name="check" />}
        {t(worn ? 'worn' : owned ? 'wear' : 'view')}
        <span className="visually-hidden"> {name} </span>
        {!owned && <Amount of={coin} count={price} />}
      </Button>
    </li>
  );
}
