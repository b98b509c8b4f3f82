'use client';

import { backoffMs } from '@chaosforge/client';
import { ApiError } from '@chaosforge/client/errors';
import { CreateGuest, ReadSession, type MeFragment } from '@chaosforge/client/session';
import { createContext, use, useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { Dispatch, ReactNode, SetStateAction } from 'react';
import { browserStorage } from '@/storage/browser-storage';
import { assertCookiesKept, signInDropped } from './cookie-check';
import { reconnect } from './page-socket';
import { request } from './request';
import { useFollowCookie } from './use-follow-cookie';

export type Me = MeFragment;

interface Identity {
  /** Null when signed out, and undefined until the server has said. */
  readonly me: Me | null | undefined;
  /** Why there is no player, unless this is a visitor: a ban, an ended sign-in, or no answer. */
  readonly refusal?: ApiError;
  /** The name that a moderator took from the player. */
  readonly removedName?: string | null;
}

export interface Session extends Identity {
  /** Asks the server again: after signing in or out, a change of name, or a verdict. */
  readonly refresh: () => Promise<Me | null>;
  /** Takes up the sign-in that the server has just given this browser. */
  readonly confirmSignIn: () => Promise<Me>;
  /** The player, who is made a guest if signed out. */
  readonly ensurePlayer: () => Promise<Me>;
}

const SessionContext = createContext<Session | null>(null);

function signedOut(): ApiError {
  return new ApiError('UNAUTHENTICATED', 'Signed out.');
}

async function fetchIdentity(): Promise<Identity & { me: Me | null }> {
  try {
    const { signInEnded, ...identity } = await request(ReadSession);
    return { ...identity, refusal: signInEnded ? signedOut() : undefined };
  } catch (cause) {
    const refusal = ApiError.from(cause);
    if (refusal.code === 'BANNED') return { me: null, refusal };
    throw refusal;
  }
}

type Setter<State> = Dispatch<SetStateAction<State>>;

function createActions(
  setIdentity: Setter<Identity>,
  setFailures: Setter<number>,
): Omit<Session, keyof Identity> {
  let playerId: string | null | undefined;
  let [asked, adopted] = [0, 0];
  let ensuring: Promise<Me> | undefined;

  async function identify(): ReturnType<typeof fetchIdentity> {
    const turn = ++asked;
    const found = await fetchIdentity().catch((cause: unknown) => {
      // With the server down the site still offers Practice, as to anyone signed out.
      setIdentity((known) => (known.me ? known : { me: null, refusal: ApiError.from(cause) }));
      setFailures((count) => count + 1);
      throw cause;
    });
    // An answer that was overtaken may be from before a sign-in.
    if (turn < adopted) return found;
    adopted = turn;
    const id = found.me?.id ?? null;
    if (playerId !== undefined && playerId !== id) reconnect();
    playerId = id;
    browserStorage.signedInAs(id);
    setIdentity(found);
    setFailures(0);
    return found;
  }

  async function confirmSignIn(): Promise<Me> {
    const { me } = await identify();
    if (me) return me;
    const refusal = signInDropped();
    setIdentity({ me: null, refusal });
    throw refusal;
  }

  async function findOrMakePlayer(): Promise<Me> {
    const expected = playerId;
    const { me, refusal } = await identify();
    if (me) return me;
    // Whoever thinks that they are signed in must not go on as a new guest without choosing to.
    if (refusal || expected) throw refusal ?? signedOut();
    assertCookiesKept();
    await request(CreateGuest);
    return confirmSignIn();
  }

  return {
    refresh: async () => (await identify()).me,
    confirmSignIn,
    ensurePlayer: () => (ensuring ??= findOrMakePlayer().finally(() => (ensuring = undefined))),
  };
}

export function SessionProvider({ children }: { readonly children: ReactNode }): ReactNode {
  const [identity, setIdentity] = useState<Identity>({ me: undefined });
  const [failures, setFailures] = useState(0);
  const [actions] = useState(() => createActions(setIdentity, setFailures));

  const signedIn = Boolean(identity.me);
  const refresh = useEffectEvent(() => void actions.refresh().catch(() => undefined));

  useEffect(() => refresh(), []);

  useEffect(() => {
    if (!signedIn) return;
    const refreshIfVisible = (): void => {
      if (!document.hidden) refresh();
    };
    document.addEventListener('visibilitychange', refreshIfVisible);
    return () => document.removeEventListener('visibilitychange', refreshIfVisible);
  }, [signedIn]);

  useEffect(() => {
    if (failures === 0) return;
    const timer = setTimeout(() => refresh(), backoffMs(failures));
    return () => clearTimeout(timer);
  }, [failures]);

  useFollowCookie(identity.me?.id, actions.refresh);

  const session = useMemo(() => ({ ...identity, ...actions }), [identity, actions]);
  return <SessionContext value={session}>{children}</SessionContext>;
}

export function useSession(): Session {
  const session = use(SessionContext);
  if (!session) throw new Error('useSession needs a SessionProvider above it.');
  return session;
}
