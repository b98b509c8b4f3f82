'use client';

import { ReportPlayer, ReportRun } from '@chaosforge/client/report';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { Form } from '@/account/form';
import type { Field } from '@/account/form-fields';
import { request } from '@/api/request';
import { useSession } from '@/api/session';
import { Glyph } from '@/art';
import { Button, type ButtonProps } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { SelectField, TextField } from '@/ui/field';
import { useToast } from '@/ui/toast';

const TOPICS = ['CHEATING', 'NAME', 'OTHER'] as const;
const NOTE_LENGTH_MAX = 500;

interface ReportButtonProps extends Pick<ButtonProps, 'size' | 'tone'> {
  readonly playerId: string;
  /** Without it, the report is about the player. */
  readonly runId?: string;
}

export function ReportButton({ playerId, runId, ...look }: ReportButtonProps): ReactNode {
  const t = useTranslations('report');
  const { me, ensurePlayer } = useSession();
  const { toast, say } = useToast();
  const [open, setOpen] = useState(false);

  async function send(field: Field): Promise<void> {
    await ensurePlayer();
    const topic = TOPICS.find((known) => known === field('topic')) ?? 'OTHER';
    const report = { id: runId ?? playerId, topic, note: field('note') };
    await (runId ? request(ReportRun, report) : request(ReportPlayer, report));
    setOpen(false);
    say(t('sent'), 'good');
  }

  if (me === undefined || me?.id === playerId) return null;
  return (
    <>
      <Button {...look} onClick={() => setOpen(true)}>
        <Glyph name="warning" /> {t('button')}
      </Button>
      {open && (
        <Dialog title={t(runId ? 'run' : 'player')} onClose={() => setOpen(false)}>
          <Form verb={t('send')} onSubmit={send}>
            <SelectField name="topic" label={t('why')} data-autofocus>
              {TOPICS.map((topic) => (
                <option key={topic} value={topic}>
                  {t(`topic.${topic}`)}
                </option>
              ))}
            </SelectField>
            <TextField name="note" label={t('note')} hint={t('hint')} maxLength={NOTE_LENGTH_MAX} />
          </Form>
        </Dialog>
      )}
      {toast}
    </>
  );
}
