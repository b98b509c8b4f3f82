import { useTranslations } from 'next-intl';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { useSession } from '@/api/session';
import { ForgetSignIn } from '@/refusal/forget-sign-in';
import { isFrame } from '@/security/frames';
import { usePlayerStored } from '@/storage/use-player-stored';
import { Button, LinkButton } from '@/ui/button';
import { Notice } from '@/ui/notice';
import styles from './account-notice.module.css';

/** Says on every page what has happened to the account: a ban, a sign-out or a removed name. */
export function AccountNotice(): ReactNode {
  const t = useTranslations('shell');
  const pathname = usePathname();
  const { me, refusal, removedName } = useSession();
  const [seenName, setSeenName] = usePlayerStored('renamed-to');
  if (isFrame(pathname)) return null;

  const toAccount = (label: string, query = ''): ReactNode =>
    pathname !== '/account' && (
      <LinkButton size="small" href={`/account${query}`} prefetch={false}>
        {label}
      </LinkButton>
    );
  const notice = (text: ReactNode, ...[first, second]: ReactNode[]): ReactNode => (
    <aside className={styles.notice} aria-label={t('nav.account')}>
      <Notice
        tone="warn"
        action={
          <span className={styles.actions}>
            {first}
            {second}
          </span>
        }
      >
        {text}
      </Notice>
    </aside>
  );

  if (refusal?.code === 'BANNED') {
    return notice(t('account.BANNED'), <ForgetSignIn size="small" label={t('account.signOut')} />);
  }
  if (refusal?.code === 'UNAUTHENTICATED') {
    return notice(
      t('account.UNAUTHENTICATED'),
      toAccount(t('account.signIn'), '?way=login'),
      <ForgetSignIn size="small" label={t('account.startAgain')} />,
    );
  }
  if (!me || !removedName || seenName === me.name) return null;
  return notice(
    t.rich('account.renamed', {
      from: removedName,
      to: me.name,
      name: (name) => <bdi>{name}</bdi>,
    }),
    toAccount(t('account.chooseName')),
    <Button size="small" tone="quiet" onClick={() => setSeenName(me.name)}>
      {t('close')}
    </Button>,
  );
}
