'use client';

import { createContext, use, useCallback, useEffect, useMemo, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { LOOKS, type Looks } from '@/art/looks';
import { browserStorage } from '@/storage/browser-storage';
import { request } from './request';
import { reconnect } from './subscribe';
import { useFollowCookie } from './use-follow-cookie';

export interface Me {
  readonly id: string;
  readonly name: string;
  readonly guest: boolean;
  readonly bot: boolean;
  readonly level: number;
  readonly meritXp: number;
  readonly sigils: number;
  readonly seals: readonly number[];
  readonly looks: Looks;
}

export interface Session {
  /** Null when signed out, and undefined until the server has said. */
  readonly me: Me | null | undefined;
  /** Asks the server again: after signing in or out, a change of name, or a verdict. */
  readonly refresh: () => Promise<Me | null>;
  /** The player, who is made a guest if signed out. */
  readonly ensurePlayer: () => Promise<Me>;
}

const FIELDS = `id name guest bot level meritXp sigils seals ${LOOKS}`;
const ME = `query Me { me { ${FIELDS} } }`;
const CREATE_GUEST = `mutation CreateGuest { createGuest { player { ${FIELDS} } } }`;

const SessionContext = createContext<Session | null>(null);

export function SessionProvider({ children }: { readonly children: ReactNode }): ReactNode {
  const [me, setMe] = useState<Me | null>();
  const socketOwner = useRef<string | null>(undefined);

  const adopt = useCallback(<Found extends Me | null>(found: Found): Found => {
    const id = found?.id ?? null;
    if (socketOwner.current !== undefined && socketOwner.current !== id) reconnect();
    socketOwner.current = id;
    browserStorage.signedInAs(id);
    setMe(found);
    return found;
  }, []);

  const actions = useMemo(() => {
    const refresh = async (): Promise<Me | null> =>
      adopt((await request<{ me: Me | null }>(ME)).me);
    const createGuest = async (): Promise<Me> =>
      adopt((await request<{ createGuest: { player: Me } }>(CREATE_GUEST)).createGuest.player);
    return { refresh, ensurePlayer: async () => (await refresh()) ?? createGuest() };
  }, [adopt]);

  useEffect(() => {
    // With the server down the site still offers Practice, as to anyone signed out.
    actions.refresh().catch(() => setMe((known) => known ?? null));
  }, [actions]);

  useFollowCookie(me?.id, actions.refresh);

  const session = useMemo(() => ({ me, ...actions }), [me, actions]);
  return <SessionContext value={session}>{children}</SessionContext>;
}

export function useSession(): Session {
  const session = use(SessionContext);
  if (!session) throw new Error('useSession needs a SessionProvider above it.');
  return session;
}
