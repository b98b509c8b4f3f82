import { Logout } from '@chaosforge/client/session';
import type { ReactNode } from 'react';
import { request } from '@/api/request';
import { useSession } from '@/api/session';
import { Button, type ButtonProps } from '@/ui/button';
import { Refused } from './refused';
import { useTask } from './use-task';

/** Drops a sign-in that is of no more use, and shows the page as to a visitor. */
export function ForgetSignIn({
  label,
  ...look
}: ButtonProps & { readonly label: string }): ReactNode {
  const { refresh } = useSession();
  const { run, busy, error } = useTask();

  async function forget(): Promise<void> {
    // Another tab may have signed in since, and that sign-in must stay.
    if (!(await refresh())) await request(Logout);
    location.reload();
  }

  return (
    <>
      <Button {...look} aria-disabled={busy} onClick={() => run(forget)}>
        {label}
      </Button>
      {error && <Refused error={error} />}
    </>
  );
}
