import { Standing } from '@chaosforge/client/standing';
import { checkReplay } from '@chaosforge/replay';
import type { Replay, ReplayVerdict } from '@chaosforge/replay';
import { useTranslations } from 'next-intl';
import { useEffect, useState, type ReactNode } from 'react';
import { request } from '../api/request';
import { Dialog } from '../ui/dialog';
import { Loading, Notice } from '../ui/notice';
import { CheckList, serverKeys } from './checks';

/** The faults that come from what the server says of the run, and not from the file. */
const SERVER_FAULTS = [
  'REVOKED_KEY',
  'UNKNOWN_RUN',
  'DISQUALIFIED',
  'NOT_VERIFIED',
  'PLAYER_BANNED',
] as const;

/** Without both of the server's answers the receipt is not checked, so that a partial check cannot pass. */
async function verdictOn(replay: Replay): Promise<ReplayVerdict> {
  if (!replay.receipt) return checkReplay(replay);
  const answers = await Promise.all([
    serverKeys(),
    request(Standing, { id: replay.ticket.runId }),
  ]).catch(() => undefined);
  if (!answers) return checkReplay(replay);
  const [{ keys, revoked }, { run }] = answers;
  return checkReplay(replay, keys, { revoked, standing: run });
}

function Conclusion({
  replay,
  verdict,
}: {
  readonly replay: Replay;
  readonly verdict: ReplayVerdict;
}): ReactNode {
  const t = useTranslations('theatre.verify');
  const serverFault = SERVER_FAULTS.find((code) => code === verdict.code);
  if (serverFault) return <Notice tone="bad">{t(`overruled.${serverFault}`)}</Notice>;
  if (verdict.code === 'COMMON_SECRET_MISMATCH')
    return (
      <Notice tone="bad">
        {t('invalid')} {t('otherCommonSecret')}
      </Notice>
    );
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
    void verdictOn(replay).then(setVerdict);
  }, [replay]);
  const { commitment, common } = replay.ticket;
  const evidence: Partial<Record<string, string[]>> = {
    commitment: common ? [commitment, common.commitment] : [commitment],
    receipt: replay.receipt ? [replay.receipt.keyId] : [],
  };
  return (
    <Dialog title={t('title')} onClose={onClose}>
      <p>{t('lead')}</p>
      {!verdict && <Loading />}
      <CheckList checks={verdict?.checks ?? []}>
        {(name) => (
          <>
            {name === 'commitment' && common
              ? t('bothSecrets')
              : t(`check.${name}`, { actions: replay.actions.length })}
            {evidence[name]?.map((text, index) => (
              <code key={index}>{text}</code>
            ))}
          </>
        )}
      </CheckList>
      {verdict && <Conclusion replay={replay} verdict={verdict} />}
    </Dialog>
  );
}
