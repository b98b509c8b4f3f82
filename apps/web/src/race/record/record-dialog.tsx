import { ApiError } from '@chaosforge/client/errors';
import type { RaceStanding } from '@chaosforge/engine';
import { checkRaceRecord } from '@chaosforge/replay';
import type { RaceRecord, RecordVerdict, Replay } from '@chaosforge/replay';
import { useTranslations } from 'next-intl';
import { useEffect, useState, type ReactNode } from 'react';
import { Glyph } from '@/art';
import { Rank } from '@/boards/row-parts';
import { CheckList, serverKeys } from '@/theatre/checks';
import { Button, LinkButton } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Loading, Notice } from '@/ui/notice';
import type { Racer } from '../live-race';
import { raceHref } from '../race-href';
import { RacerName, useRacerName, type Named } from '../racer-name';
import styles from '../standings.module.css';
import { fetchRecord } from './fetch-record';

interface RecordDialogProps {
  readonly record: RaceRecord;
  /** The racers as the race's page shows them. A record that came from a file has none. */
  readonly shown?: readonly Racer[];
  /** Offers each racer's replay out of the record. */
  readonly onWatch?: (replay: Replay, name: string) => void;
  readonly onClose: () => void;
}

function nullIfUnknown(cause: unknown): null {
  if (['NOT_FOUND', 'NO_RECORD', 'BAD_USER_INPUT'].includes(ApiError.from(cause).code)) return null;
  throw cause;
}

/** Without all of the server's answers the receipt is not checked, so that a partial check cannot pass. */
async function verdictOn(record: RaceRecord, fromFile: boolean): Promise<RecordVerdict> {
  const answers = await Promise.all([
    serverKeys(),
    fromFile ? fetchRecord(record.raceId).catch(nullIfUnknown) : undefined,
  ]).catch(() => undefined);
  if (!answers) return checkRaceRecord(record);
  const [{ keys, revoked }, current] = answers;
  return checkRaceRecord(record, keys, { revoked, current });
}

function agree(standings: readonly RaceStanding[], shown: readonly Racer[]): boolean {
  return (
    standings.length === shown.length &&
    standings.every(({ id, place, points }) =>
      shown.some((racer) => racer.id === id && racer.place === place && racer.points === points),
    )
  );
}

/** Checks a race's record in this browser, as `chaosforge verify` does, and shows what its runs give. */
export function RecordDialog({ record, shown, onWatch, onClose }: RecordDialogProps): ReactNode {
  const t = useTranslations('race.record');
  const [verdict, setVerdict] = useState<RecordVerdict>();
  const fromFile = !shown;
  useEffect(() => {
    void verdictOn(record, fromFile).then(setVerdict);
  }, [record, fromFile]);

  const toRace = fromFile && verdict?.valid && (
    <LinkButton href={raceHref({ id: record.raceId })} prefetch={false}>
      {t('toRace')}
    </LinkButton>
  );
  return (
    <Dialog title={t('title')} onClose={onClose} actions={toRace}>
      <p>{t('lead')}</p>
      {!verdict && <Loading />}
      {verdict && <Conclusion verdict={verdict} shown={shown} />}
      <CheckList checks={verdict?.checks ?? []}>
        {(name) => t(`check.${name}`, { count: record.racers.length })}
      </CheckList>
      {verdict?.standings && (
        <Recomputed standings={verdict.standings} {...{ record, shown, onWatch }} />
      )}
    </Dialog>
  );
}

function Conclusion(
  props: Pick<RecordDialogProps, 'shown'> & { readonly verdict: RecordVerdict },
): ReactNode {
  const t = useTranslations('race.record');
  const { valid, code, reason, checks, standings } = props.verdict;
  if (code === 'SUPERSEDED' || code === 'UNKNOWN_RACE')
    return <Notice tone="bad">{t(code)}</Notice>;
  if (!valid) {
    return (
      <Notice tone="bad">
        {t('invalid')} <span lang="en">{reason}</span>
      </Notice>
    );
  }
  if (props.shown && !agree(standings ?? [], props.shown)) {
    return <Notice tone="bad">{t('differs')}</Notice>;
  }
  const whole = checks.every(({ status }) => status === 'passed');
  return <Notice tone={whole ? 'good' : 'warn'}>{t(whole ? 'valid' : 'noKeys')}</Notice>;
}

interface RecomputedProps extends Omit<RecordDialogProps, 'onClose'> {
  readonly standings: readonly RaceStanding[];
}

function Recomputed({ standings, record, shown, onWatch }: RecomputedProps): ReactNode {
  const t = useTranslations();
  const nameOf = useRacerName();
  return (
    <>
      <h3>{t('race.record.recomputed')}</h3>
      <ol className={styles.standings}>
        {standings.map(({ id, place, points }) => {
          const recorded = record.racers.find(({ replay }) => replay.ticket.runId === id);
          const name = record.names?.[id];
          // A record says which racers are house bots, but not by which policy they played.
          const racer: Named = shown?.find((one) => one.id === id) ?? {
            policy: recorded?.houseBot ? 'unknown' : null,
            player: name === undefined ? null : { name, bot: false },
          };
          return (
            <li
              key={id}
              style={{ '--share': points / Math.max(1, ...standings.map((one) => one.points)) }}
            >
              <span className={styles.place}>{place === null ? '–' : <Rank rank={place} />}</span>
              <span className={styles.who}>
                <RacerName racer={racer} />
              </span>
              <span className={styles.points}>
                {t.rich('race.points', { points, b: (figure) => <b>{figure}</b> })}
              </span>
              {onWatch && recorded && (
                <Button
                  size="small"
                  aria-label={t('race.watch', { name: nameOf(racer) })}
                  onClick={() => onWatch(recorded.replay, nameOf(racer))}
                >
                  <Glyph name="play" />
                </Button>
              )}
            </li>
          );
        })}
      </ol>
      {!shown && <p className="text-note">{t('race.record.names')}</p>}
    </>
  );
}
