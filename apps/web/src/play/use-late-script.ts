import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { awaited } from '@/api/waits';
import { useToast } from '@/ui/toast';

interface LateScript<Script> {
  /** There from when it has come until `close`. */
  readonly script: Script | undefined;
  readonly open: () => void;
  readonly close: () => void;
  readonly toast: ReactNode;
}

/** Fetches a dialog's script at the press that opens it. A failure leaves the run on the screen. */
export function useLateScript<Script extends object>(
  load: () => Promise<Script>,
): LateScript<Script> {
  const t = useTranslations('coach');
  const { toast, say } = useToast();
  const [script, setScript] = useState<Script>();
  return {
    script,
    open: () => void awaited(load()).then(setScript, () => say(t('offline'))),
    close: () => setScript(undefined),
    toast,
  };
}
