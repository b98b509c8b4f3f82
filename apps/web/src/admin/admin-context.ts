import type { Role } from '@chaosforge/client/session';
import { createContext, use } from 'react';

export interface Admin {
  readonly role: Role;
  /** Rises with each staff action, so that every list is fetched again. */
  readonly revision: number;
  readonly onDone: (changed: boolean) => void;
}

export const AdminContext = createContext<Admin | null>(null);

export function useAdmin(): Admin {
  const admin = use(AdminContext);
  if (!admin) throw new Error('useAdmin needs an AdminContext above it.');
  return admin;
}
