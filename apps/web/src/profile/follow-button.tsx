'use client';

import { Follow, Unfollow } from '@chaosforge/client/account';
import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { request } from '@/api/request';
import { useSession } from '@/api/session';
import { Glyph } from '@/art';
import { Refused } from '@/refusal/refused';
import { useTask } from '@/refusal/use-task';
import { Button, LinkButton } from '@/ui/button';

interface FollowButtonProps {
  readonly playerId: string;
  readonly followed: boolean;
}

/** On one's own profile it leads to the account instead. */
export function FollowButton({ playerId: id, followed: atFirst }: FollowButtonProps): ReactNode {
  const t = useTranslations('profile');
  const router = useRouter();
  const { me, ensurePlayer } = useSession();
  const { run, error } = useTask();
  const [followed, setFollowed] = useState(atFirst);

  async function toggle(): Promise<void> {
    await ensurePlayer();
    await (followed ? request(Unfollow, { id }) : request(Follow, { id }));
    setFollowed(!followed);
    // Or the back button would bring this page back as it was.
    router.refresh();
  }

  if (me === undefined) return null;
  if (me?.id === id) {
    return (
      <LinkButton href="/account" prefetch={false}>
        <Glyph name="settings" /> {t('settings')}
      </LinkButton>
    );
  }
  return (
    <>
      <Button tone={followed ? 'enamel' : 'brass'} onClick={() => run(toggle)}>
        <Glyph name={followed ? 'check' : 'follow'} /> {t(followed ? 'unfollow' : 'follow')}
      </Button>
      {error && <Refused error={error} />}
    </>
  );
}
