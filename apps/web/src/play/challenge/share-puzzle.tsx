import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { Glyph } from '@/art';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { TextField } from '@/ui/field';
import { Notice } from '@/ui/notice';
import { useLateScript } from '../use-late-script';
import type { ChallengeParams } from './challenge-params';

export function SharePuzzle({ params }: { readonly params: ChallengeParams }): ReactNode {
  const t = useTranslations('coach.share');
  const { script, open, close, toast } = useLateScript(() => import('./address'));
  return (
    <>
      <Button onClick={open}>
        <Glyph name="link" /> {t('open')}
      </Button>
      {script && (
        <ShareDialog address={location.origin + script.challengeHref(params)} onClose={close} />
      )}
      {toast}
    </>
  );
}

interface ShareDialogProps {
  readonly address: string;
  readonly onClose: () => void;
}

function ShareDialog({ address, onClose }: ShareDialogProps): ReactNode {
  const t = useTranslations();
  const [copied, setCopied] = useState<boolean>();
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(address);
      setCopied(true);
    } catch {
      setCopied(false);
    }
  }
  return (
    <Dialog
      title={t('coach.share.open')}
      onClose={onClose}
      actions={
        <Button tone="brass" data-autofocus onClick={() => void copy()}>
          {t('theatre.link.copy')}
        </Button>
      }
    >
      <p>{t('coach.share.lead')}</p>
      <TextField
        label={t('play.lobby.seedLink')}
        readOnly
        value={address}
        onFocus={({ target }) => target.select()}
      />
      {copied !== undefined && (
        <Notice tone={copied ? 'good' : 'warn'}>
          {t(copied ? 'theatre.link.copied' : 'theatre.link.copyByHand')}
        </Notice>
      )}
    </Dialog>
  );
}
