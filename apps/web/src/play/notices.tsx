import { describeGrant } from '@chaosforge/content';
import type { GameEvent } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { useErrorText } from '@/api/use-error-text';
import { Glyph } from '@/art';
import { useGameText } from '@/run-view';
import { Button } from '@/ui/button';
import { Notice } from '@/ui/notice';
import type { LocalRun, Run } from './run/use-run';

export function Dismiss({ onClick }: { readonly onClick: () => void }): ReactNode {
  const t = useTranslations('shell');
  return (
    <Button tone="quiet" size="small" aria-label={t('close')} onClick={onClick}>
      <Glyph name="cross" />
    </Button>
  );
}

/** Warns when the network, the server or the storage keeps the run from being saved. */
export function SyncNotices({
  run: { sync, progress, durable, dismissDropped },
  onLeave,
}: {
  readonly run: Run;
  readonly onLeave: () => void;
}): ReactNode {
  const t = useTranslations('play');
  const errorText = useErrorText();
  const { dropped } = progress.save;
  const failure = sync?.failure;
  return (
    <>
      {failure?.transient && (
        <Notice tone="warn">
          {errorText(failure)} {t('retrying')}
        </Notice>
      )}
      {failure && !failure.transient && (
        <Notice
          tone="bad"
          action={
            <Button size="small" onClick={onLeave}>
              {t('toLobby')}
            </Button>
          }
        >
          {errorText(failure)}
        </Notice>
      )}
      {dropped !== null && (dropped > 0 || !sync?.serverRun?.expired) && (
        <Notice action={<Dismiss onClick={dismissDropped} />}>
          {!sync?.serverRun?.expired && t('caughtUp')}{' '}
          {dropped > 0 && t('dropped', { count: dropped })}
        </Notice>
      )}
      {!durable && <Notice tone="warn">{t('unsaved')}</Notice>}
    </>
  );
}

/** Says that the run on the screen is one that was open, and not the new one asked for. */
export function Resumed({ name }: { readonly name: string }): ReactNode {
  const t = useTranslations('play');
  const [read, setRead] = useState(false);
  if (read) return null;
  return (
    <Notice action={<Dismiss onClick={() => setRead(true)} />}>
      {t('resumed', { run: name })}
    </Notice>
  );
}

/** The random outcome of the last blessing: a ruin's fate, and any gift. */
export function BlessingOutcome({ run }: { readonly run: LocalRun }): ReactNode {
  const t = useTranslations('play');
  const game = useGameText();
  const { save, state, lastDraw } = run.progress;

  function linesOf(event: GameEvent): string[] {
    if (event.type === 'gift') return [t('gift', { name: game.word(`item.${event.itemId}.name`) })];
    if (event.type !== 'ruin') return [];
    const fate = state.rules.ruins.find(({ id }) => id === event.ruin)?.fates[event.fate];
    const grants = (fate?.grants ?? []).map((grant) =>
      game.say(describeGrant(state.rules, grant, state.floor)),
    );
    return [t('fate', { ruin: game.word(`ruin.${event.ruin}.name`), outcome: grants.join(' · ') })];
  }

  const lines = save.seen ? [] : (lastDraw?.events.flatMap(linesOf) ?? []);
  if (lines.length === 0) return null;
  return (
    <Notice action={<Dismiss onClick={run.markSeen} />}>
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </Notice>
  );
}
