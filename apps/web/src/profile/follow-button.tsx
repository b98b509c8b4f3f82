import { Follow, Unfollow } from '@chaosforge/client/account';
import { ReadFollowed } from '@chaosforge/client/profile';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { request } from '@/api/request';
import { useSession } from '@/api/session';
import { useQuery } from '@/api/use-query';
import { Glyph } from '@/art';
import { Refused } from '@/refusal/refused';
import { useTask } from '@/refusal/use-task';
import { Button, LinkButton } from '@/ui/button';

interface FollowButtonProps {
  readonly playerId: string;
  readonly name: string;
}

/** On one's own profile it leads to the account instead. */
export function FollowButton({ playerId: id, name }: FollowButtonProps): ReactNode {
  const t = useTranslations('profile');
  const { me, ensurePlayer } = useSession();
  const { run, busy, error } = useTask();
  const read = useQuery(me && me.id !== id ? ReadFollowed : null, { name });
  const [chosen, setChosen] = useState<boolean>();
  const followed = Boolean(me) && (chosen ?? read.data?.player?.followed);

  async function toggle(): Promise<void> {
    await ensurePlayer();
    await (followed ? request(Unfollow, { id }) : request(Follow, { id }));
    setChosen(!followed);
  }

  // A visitor who presses it becomes a guest, and the button must outlast that.
  if (me === undefined || (followed === undefined && read.loading && !busy)) return null;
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
