import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { useId, type ReactNode } from 'react';
import { Glyph } from '@/art';
import { Button, type ButtonProps } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Amount, type Coin } from '../parts';
import { useHubScreen } from '../use-hub';
import styles from './room.module.css';

export interface RoomProps {
  readonly title: string;
}

interface RoomDialogProps extends RoomProps {
  /** What is spent or earned here. Its balance stays in view. */
  readonly coin?: Exclude<Coin, 'merit'>;
  readonly narrow?: boolean;
  readonly actions?: ReactNode;
  readonly children: ReactNode;
}

function useBalances(): Record<Exclude<Coin, 'merit'>, number> {
  const { hub } = useHubScreen();
  return { ochl: hub.vault.ochl, sigil: hub.sigils, gold: hub.gold };
}

export function RoomDialog({ coin, narrow, ...rest }: RoomDialogProps): ReactNode {
  const { openRoom } = useHubScreen();
  const balances = useBalances();
  const aside = coin && (
    <span className={styles.balance} role="status">
      <Amount of={coin} count={balances[coin]} />
    </span>
  );
  return <Dialog wide={!narrow} aside={aside} onClose={() => openRoom(null)} {...rest} />;
}

interface SectionProps {
  readonly title: string;
  readonly aside?: ReactNode;
  readonly hint?: string;
  readonly children: ReactNode;
}

export function Section({ title, aside, hint, children }: SectionProps): ReactNode {
  const id = useId();
  return (
    <section className={styles.section} aria-labelledby={id}>
      <div className={styles.head}>
        <h3 id={id}>{title}</h3>
        {aside}
      </div>
      {hint && <Hint>{hint}</Hint>}
      {children}
    </section>
  );
}

export function Hint({ children }: { readonly children: ReactNode }): ReactNode {
  return <p className={styles.hint}>{children}</p>;
}

interface CardsProps {
  readonly size?: 'small' | 'medium' | 'large';
  readonly children: ReactNode;
}

/** As many cards side by side as fit. Each child is an `li`. */
export function Cards({ size = 'medium', children }: CardsProps): ReactNode {
  return <ul className={clsx(styles.cards, styles[size])}>{children}</ul>;
}

export function Facts({ rows }: { readonly rows: readonly [string, ReactNode][] }): ReactNode {
  return (
    <dl className={styles.facts}>
      {rows.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

interface PayButtonProps extends ButtonProps {
  readonly coin: Exclude<Coin, 'merit'>;
  readonly price: number;
  /** What is paid for, for a screen reader. */
  readonly what?: string;
  readonly onClick: () => void;
}

/** A button with a price. If the balance falls short, a press says by how much. */
export function PayButton({
  coin,
  price,
  what,
  onClick,
  children,
  ...rest
}: PayButtonProps): ReactNode {
  const t = useTranslations('hub.short');
  const { say } = useHubScreen();
  const balance = useBalances()[coin];
  return (
    <Button
      {...rest}
      tone={price > balance ? 'enamel' : rest.tone}
      onClick={() => (price > balance ? say(t(coin, { count: price - balance })) : onClick())}
    >
      {children}
      {what && <span className="visually-hidden"> {what} </span>}
      <Amount of={coin} count={price} against={balance} />
    </Button>
  );
}

interface ClaimButtonProps {
  readonly what: string;
  readonly gold: number;
  readonly ready: boolean;
  readonly claimed: boolean;
  readonly onClaim: () => void;
}

/** One button in every state, so that the focus stays where it was after a claim. */
export function ClaimButton({ what, gold, ready, claimed, onClaim }: ClaimButtonProps): ReactNode {
  const t = useTranslations('hub');
  const open = ready && !claimed;
  return (
    <Button
      tone={open ? 'brass' : 'quiet'}
      className={styles.claim}
      aria-disabled={!open}
      onClick={open ? onClaim : undefined}
    >
      {claimed && <Glyph name="check" />}
      {(ready || claimed) && t(claimed ? 'claimed' : 'claim')}
      <span className="visually-hidden"> {what} </span>
      {!claimed && <Amount of="gold" count={gold} />}
    </Button>
  );
}

interface ConfirmProps {
  readonly title: string;
  readonly onClose: () => void;
  /** Goes ahead with what the title says. */
  readonly onConfirm?: () => void;
  readonly tone?: ButtonProps['tone'];
  /** A button that goes ahead, in place of the plain one. */
  readonly action?: ReactNode;
  readonly children: ReactNode;
}

/** A question over a room, before anything that cannot be undone. */
export function Confirm(props: ConfirmProps): ReactNode {
  const { title, onClose, onConfirm, tone = 'danger', action, children } = props;
  const t = useTranslations('shell');
  const actions = (
    <>
      <Button tone="quiet" onClick={onClose}>
        {t('cancel')}
      </Button>
      {action ?? (
        <Button tone={tone} onClick={onConfirm}>
          {title}
        </Button>
      )}
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} actions={actions}>
      {children}
    </Dialog>
  );
}
