import { useTranslations } from 'next-intl';
import { createContext, use, useEffect, useEffectEvent, useRef, useState } from 'react';
import { ApiError } from '@/api/request';
import { useSession } from '@/api/session';
import { useErrorText } from '@/api/use-error-text';
import { browserStorage } from '@/storage/browser-storage';
import type { Say } from '@/ui/toast';
import { freshForMs, type Room } from './agenda';
import { readHub, sendOrder, type ArgumentsOf, type Hub, type Order } from './hub-api';

const RETRY_MS = 10_000;

/**
 * Gives the hub that came of an order, or null if it was refused, which the player is told. `done`
 * is what they are told otherwise.
 */
type Act = <Name extends Order>(
  name: Name,
  values: ArgumentsOf<Name>,
  done?: string,
) => Promise<Hub | null>;

export interface Desk {
  readonly hub: Hub;
  readonly act: Act;
  readonly say: Say;
  /** Opens a room in place of the one that is open. Null leaves it. */
  readonly enter: (room: Room | null) => void;
}

export const DeskContext = createContext<Desk | null>(null);

export function useDesk(): Desk {
  const desk = use(DeskContext);
  if (!desk) throw new Error('useDesk needs a DeskContext above it.');
  return desk;
}

/** A refusal by the hub in the reader's language: by its reason, its code, or as any other. */
export function useRefusalText(): (cause: unknown, order?: Order) => string {
  const t = useTranslations('hub.refusal');
  const general = useErrorText();
  return (cause, order) => {
    const { code, extensions } = ApiError.from(cause);
    const known = [`${order}.${code}`, String(extensions.reason), code].find((key) => t.has(key));
    return known ? t(known) : general(cause);
  };
}

interface CurrentHub {
  /** Null for a visitor. */
  readonly hub: Hub | null;
  readonly act: Act;
  /** Why the hub is theirs no longer: they have been signed out, or banned. */
  readonly refusal: ApiError | undefined;
}

/** The player's hub, kept current. */
export function useHub(first: Hub | null, say: Say): CurrentHub {
  const refusalText = useRefusalText();
  const session = useSession();
  const [hub, setHub] = useState(first);
  const [refusal, setRefusal] = useState<ApiError>();
  const [failures, setFailures] = useState(0);
  const ordering = useRef(false);
  const orders = useRef(0);

  async function refresh(): Promise<void> {
    // A reading that an order overtakes may be older than the order's answer.
    const before = orders.current;
    try {
      const read = await readHub();
      if (orders.current === before) setHub(read);
      setRefusal(undefined);
      setFailures(0);
    } catch (cause) {
      const error = ApiError.from(cause);
      if (['UNAUTHENTICATED', 'BANNED'].includes(error.code)) setRefusal(error);
      else setFailures((count) => count + 1);
    }
  }

  const onStale = useEffectEvent(() => hub && !document.hidden && void refresh());
  useEffect(() => {
    // The back button can bring back a page that was rendered long ago.
    onStale();
    const listener = (): void => void onStale();
    document.addEventListener('visibilitychange', listener);
    return () => document.removeEventListener('visibilitychange', listener);
  }, []);
  const onPlayerChange = useEffectEvent(() => hub && void refresh());
  useEffect(() => browserStorage.onPlayerChange(() => void onPlayerChange()), []);
  useEffect(() => {
    if (!hub) return;
    const timer = setTimeout(() => onStale(), failures > 0 ? RETRY_MS : freshForMs(hub));
    return () => clearTimeout(timer);
  }, [hub, failures]);

  const act: Act = async (name, values, done) => {
    if (ordering.current) return null;
    ordering.current = true;
    try {
      const next = await sendOrder(name, values);
      orders.current++;
      setHub(next);
      // Practice runs are dressed from the session.
      if (name === 'wear') session.refresh().catch(() => undefined);
      if (done) say(done, 'good');
      return next;
    } catch (cause) {
      say(refusalText(cause, name));
      // The page was out of date, or the order took effect and its answer was lost.
      void refresh();
      return null;
    } finally {
      ordering.current = false;
    }
  };

  return { hub, act, refusal };
}
