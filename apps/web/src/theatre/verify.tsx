import { Standing } from '@chaosforge/client/standing';
import { checkReplay } from '@chaosforge/replay';
import type { Replay, ReplayVerdict } from '@chaosforge/replay';
import { useTranslations } from 'next-intl';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { request } from '../api/request';
import { Dialog } from '../ui/dialog';
import { Loading } from '../ui/notice';
import { CheckList, NamedNotice, serverKeys } from './checks';
import { FaultNotice } from './fault-notice';
import { faultOf } from './replay-fault';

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

interface NamedReplay {
  /** The file, or the player whose run it is. */
  readonly name: string;
  readonly replay: Replay;
}

function Conclusion({
  name,
  replay,
  verdict,
}: NamedReplay & { readonly verdict: ReplayVerdict }): ReactNode {
  const t = useTranslations('theatre.verify');
  const fault = useMemo(() => faultOf(replay, verdict), [replay, verdict]);
  if (fault) return <FaultNotice name={name} fault={fault} />;
  const whole = verdict.checks.every(({ status }) => status === 'passed');
  const unchecked = replay.receipt ? 'noKeys' : 'noReceipt';
  return (
    <NamedNotice tone={whole ? 'good' : 'warn'} name={name}>
      {t(whole ? 'valid' : unchecked)}
    </NamedNotice>
  );
}

/** Checks a replay in this browser, as `chaosforge verify` does, and shows each check. */
export function VerifyDialog({
  name,
  replay,
  onClose,
}: NamedReplay & { readonly onClose: () => void }): ReactNode {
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
      {verdict ? <Conclusion {...{ name, replay, verdict }} /> : <Loading />}
      <CheckList checks={verdict?.checks ?? []}>
        {(check) => (
          <>
            {check === 'commitment' && common
              ? t('bothSecrets')
              : t(`check.${check}`, { actions: replay.actions.length })}
            {evidence[check]?.map((text, index) => (
              <code key={index}>{text}</code>
            ))}
          </>
        )}
      </CheckList>
    </Dialog>
  );
}
