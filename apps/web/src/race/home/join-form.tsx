import { ApiError } from '@chaosforge/client/errors';
import { JoinRace } from '@chaosforge/client/races';
import { formatRoomCode, roomCodeOf } from '@chaosforge/replay';
import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { fieldsOf } from '@/account/form-fields';
import { request } from '@/api/request';
import { Glyph } from '@/art';
import { Button } from '@/ui/button';
import { TextField } from '@/ui/field';
import { Notice } from '@/ui/notice';
import { Panel } from '@/ui/panel';
import { raceHref } from '../race-href';
import { useSeatTaking } from '../use-seat-taking';
import styles from './home.module.css';

/** The room is there, and its own page says best why there is no seat to take. */
function isWorthOpening({ code, extensions }: ApiError): boolean {
  return code === 'RACE_STARTED' || code === 'RACE_ENDED' || extensions.sameRoom === true;
}

/** Joins a room by its code or its link, however that was typed or pasted. */
export function JoinForm({ onDoubt }: { readonly onDoubt: () => void }): ReactNode {
  const t = useTranslations('raceHome.join');
  const router = useRouter();
  const { take, busy, refusal } = useSeatTaking(onDoubt);
  const [fault, setFault] = useState<'malformed' | 'unknown'>();

  async function join(code: string): Promise<void> {
    try {
      await request(JoinRace, { code });
    } catch (cause) {
      const error = ApiError.from(cause);
      if (error.code === 'NOT_FOUND') {
        setFault('unknown');
        return;
      }
      if (!isWorthOpening(error)) throw error;
    }
    router.push(raceHref({ id: formatRoomCode(code) }));
  }

  return (
    <Panel title={t('title')}>
      <form
        className={styles.join}
        onSubmit={(event) => {
          event.preventDefault();
          const code = roomCodeOf(fieldsOf(event.currentTarget)('code'));
          setFault(code === null ? 'malformed' : undefined);
          if (code !== null) take(() => join(code));
        }}
      >
        <TextField
          name="code"
          label={t('label')}
          placeholder="K7QM-2XWD"
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          enterKeyHint="go"
          aria-invalid={fault !== undefined}
        />
        {fault ? <Notice tone="bad">{t(fault)}</Notice> : refusal}
        <Button type="submit" aria-disabled={busy}>
          <Glyph name="players" /> {t('action')}
        </Button>
      </form>
    </Panel>
  );
}
