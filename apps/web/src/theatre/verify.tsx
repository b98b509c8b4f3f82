import { checkReplay, parsePublicKeys } from '@chaosforge/replay';
import type { PublicKey, Replay, ReplayVerdict } from '@chaosforge/replay';
import { useTranslations } from 'next-intl';
import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { Glyph } from '../art';
import { Dialog } from '../ui/dialog';
import { Loading, Notice } from '../ui/notice';
import styles from './dialogs.module.css';

const GLYPHS = { passed: 'check', failed: 'cross', skipped: 'help' } as const;
const TIMEOUT_MS = 15_000;

async function serverKeys(): Promise<readonly PublicKey[] | undefined> {
  try {
    const response = await fetch('/api/keys', { signal: AbortSignal.timeout(TIMEOUT_MS) });
    const parsed = parsePublicKeys(await response.json());
    return parsed.ok ? parsed.keys : undefined;
  } catch {
    return undefined;
  }
}

function Conclusion({
  replay,
  verdict,
}: {
  readonly replay: Replay;
  readonly verdict: ReplayVerdict;
}): ReactNode {
  const t = useTranslations('theatre.verify');
  if (!verdict.valid) {
    return (
      <Notice tone="bad">
        {t('invalid')} <span lang="en">{verdict.reason}</span>
      </Notice>
    );
  }
  if (verdict.checks.every(({ status }) => status === 'passed'))
    return <Notice tone="good">{t('valid')}</Notice>;
  return <Notice tone="warn">{t(replay.receipt ? 'noKeys' : 'noReceipt')}</Notice>;
}

/** Checks a replay in this browser, as `chaosforge verify` does, and shows each check. */
export function VerifyDialog({
  replay,
  onClose,
}: {
  readonly replay: Replay;
  readonly onClose: () => void;
}): ReactNode {
  const t = useTranslations('theatre.verify');
  const [verdict, setVerdict] = useState<ReplayVerdict>();
  useEffect(() => {
    const keys = replay.receipt ? serverKeys() : Promise.resolve(undefined);
    void keys.then((known) => setVerdict(checkReplay(replay, known)));
  }, [replay]);
  const evidence: Partial<Record<string, string>> = {
    commitment: replay.ticket.commitment,
    receipt: replay.receipt?.keyId,
  };
  return (
    <Dialog title={t('title')} onClose={onClose}>
      <p>{t('lead')}</p>
      {!verdict && <Loading />}
      <ol className={styles.checks}>
        {verdict?.checks.map(({ name, status }) => (
          <li key={name} data-status={status}>
            <Glyph name={GLYPHS[status]} />
            <span>
              <b>{t(`status.${status}`)}</b>
              {t(`check.${name}`, { actions: replay.actions.length })}
              {evidence[name] && <code>{evidence[name]}</code>}
            </span>
          </li>
        ))}
      </ol>
      {verdict && <Conclusion replay={replay} verdict={verdict} />}
    </Dialog>
  );
}
