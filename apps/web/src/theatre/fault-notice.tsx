import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { NamedNotice } from './checks';
import type { ReplayFault } from './replay-fault';

function Reason({ fault }: { readonly fault: ReplayFault }): ReactNode {
  const t = useTranslations();
  switch (fault.code) {
    case 'ILLEGAL_ACTION':
      return `${t('theatre.rejection.ILLEGAL_ACTION', { index: fault.index })} ${t(`game.refusal.${fault.refusal}`)}`;
    case 'RESULT_MISMATCH': {
      const { field, stated, real } = fault;
      if (field === 'cleared') return t('theatre.fault.otherEnding');
      return t('theatre.fault.otherFigure', {
        name: t(`theatre.fault.figure.${field}`),
        stated,
        real,
      });
    }
    case 'UNFINISHED':
      return t('theatre.rejection.UNFINISHED');
    case 'UNKNOWN_RULESET':
    case 'BAD_TICKET':
      return t(`theatre.loadFailure.${fault.code}`);
    case 'NO_RECEIPT':
    case 'UNKNOWN_KEY':
    case 'REVOKED_KEY':
    case 'BAD_SIGNATURE':
      return t(`checks.receipt.${fault.code}`);
    default:
      return t(`theatre.fault.${fault.code}`);
  }
}

interface FaultNoticeProps {
  /** The file, or the player whose run it is. */
  readonly name: string;
  readonly fault: ReplayFault;
}

/** Says that a replay does not hold, and why, in the same words wherever it was opened. */
export function FaultNotice({ name, fault }: FaultNoticeProps): ReactNode {
  const t = useTranslations('theatre.verify');
  return (
    <NamedNotice tone="bad" name={name}>
      {t('invalid')} <Reason fault={fault} />
    </NamedNotice>
  );
}
