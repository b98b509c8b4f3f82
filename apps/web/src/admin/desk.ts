import { createContext, use } from 'react';

export type Role = 'MODERATOR' | 'ADMIN';

export interface Desk {
  readonly role: Role;
  /** Rises with each act. Whatever shows the server's state asks again when it does. */
  readonly acts: number;
  readonly onActed: (changed: boolean) => void;
}

export const DeskContext = createContext<Desk | null>(null);

export function useDesk(): Desk {
  const desk = use(DeskContext);
  if (!desk) throw new Error('useDesk needs a DeskContext above it.');
  return desk;
}
