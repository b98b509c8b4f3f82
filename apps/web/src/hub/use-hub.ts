import type { Operation } from '@chaosforge/client';
import { ApiError } from '@chaosforge/client/errors';
import { ReadHub, RedeemCoupon, Wear } from '@chaosforge/client/hub';
import { useTranslations } from 'next-intl';
import { createContext, use, useEffect, useEffectEvent, useRef, useState } from 'react';
import { request, sendWithRetries } from '@/api/request';
import { useSession } from '@/api/session';
import { useErrorText } from '@/api/use-error-text';
import { hasMessage } from '@/i18n/keys';
import { browserStorage } from '@/storage/browser-storage';
import type { Say } from '@/ui/toast';
import type { Hub } from './hub-types';
import { msUntilStale, type Room } from './progress';

const RETRY_MS = 10_000;

/**
 * Gives the hub after a mutation, and shows `done` in a toast. If it is refused, it shows why and
 * gives null.
 */
type Mutate = <Variables>(
  mutation: Operation<{ hub: Hub }, Variables>,
  variables: NoInfer<Variables>,
  done?: string,
) => Promise<Hub | null>;

export interface HubScreen {
  readonly hub: Hub;
  readonly mutate: Mutate;
  readonly say: Say;
  /** Opens a room in place of the one that is open. Null leaves it. */
  readonly openRoom: (room: Room | null) => void;
}

export const HubScreenContext = createContext<HubScreen | null>(null);

export function useHubScreen(): HubScreen {
  const screen = use(HubScreenContext);
  if (!screen) throw new Error('useHubScreen needs a HubScreenContext above it.');
  return screen;
}

/** A refusal by the hub in the reader's language: by its reason, its code, or as any other. */
export function useRefusalText(): (cause: unknown, mutation?: string) => string {
  const t = useTranslations('hub.refusal');
  const general = useErrorText();
  return (cause, mutation) => {
    const { code, extensions } = ApiError.from(cause);
    if (mutation === RedeemCoupon && code === 'NOT_FOUND') return t('noSuchCoupon');
    const known = [String(extensions.reason), code].find((key) => hasMessage(t, key));
    return known ? t(known) : general(cause);
  };
}

interface CurrentHub {
  /** Null for a visitor. */
  readonly hub: Hub | null;
  readonly mutate: Mutate;
  /** Set if the player has been signed out or banned since the page loaded. */
  readonly refusal: ApiError | undefined;
}

/** The player's hub, kept current. */
export function useHub(first: Hub | null, say: Say): CurrentHub {
  const refusalText = useRefusalText();
  const session = useSession();
  const [hub, setHub] = useState(first);
  const [refusal, setRefusal] = useState<ApiError>();
  const [failures, setFailures] = useState(0);
  const mutating = useRef(false);
  const mutationCount = useRef(0);

  function refresh(): void {
    // A query that a mutation overtakes may hold an older hub than the mutation's answer.
    const before = mutationCount.current;
    request(ReadHub).then(
      ({ hub: read }) => {
        if (mutationCount.current === before) setHub(read);
        setRefusal(undefined);
        setFailures(0);
      },
      (cause: unknown) => {
        const error = ApiError.from(cause);
        if (['UNAUTHENTICATED', 'BANNED'].includes(error.code)) setRefusal(error);
        else setFailures((count) => count + 1);
      },
    );
  }

  const onStale = useEffectEvent(() => {
    if (hub && !document.hidden) refresh();
  });
  useEffect(() => {
    // The back button can bring back a page that was rendered long ago.
    onStale();
    const listener = (): void => onStale();
    document.addEventListener('visibilitychange', listener);
    return () => document.removeEventListener('visibilitychange', listener);
  }, []);
  const onPlayerChange = useEffectEvent(() => {
    if (hub) refresh();
  });
  useEffect(() => browserStorage.onPlayerChange(() => onPlayerChange()), []);
  useEffect(() => {
    if (!hub) return;
    const timer = setTimeout(() => onStale(), failures > 0 ? RETRY_MS : msUntilStale(hub));
    return () => clearTimeout(timer);
  }, [hub, failures]);

  const mutate: Mutate = async (mutation, variables, done) => {
    if (mutating.current) return null;
    mutating.current = true;
    try {
      const { hub: next } = await sendWithRetries(mutation, variables);
      mutationCount.current++;
      setHub(next);
      // Practice runs take their cosmetics from the session.
      if (Object.is(mutation, Wear)) session.refresh().catch(() => undefined);
      if (done) say(done, 'good');
      return next;
    } catch (cause) {
      say(refusalText(cause, mutation));
      // The page was out of date, or the mutation took effect and its answer was lost.
      refresh();
      return null;
    } finally {
      mutating.current = false;
    }
  };

  return { hub, mutate, refusal };
}
