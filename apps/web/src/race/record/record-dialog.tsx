import { ApiError } from '@chaosforge/client/errors';
import type { RaceStanding } from '@chaosforge/engine';
import { checkRaceRecord } from '@chaosforge/replay';
import type { RaceRecord, RecordVerdict, Replay } from '@chaosforge/replay';
import { useTranslations } from 'next-intl';
import { useEffect, useState, type ReactNode } from 'react';
import { Glyph } from '@/art';
import { Rank } from '@/boards/rank';
import { CheckList, NamedNotice, serverKeys } from '@/theatre/checks';
import { Button, LinkButton } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Loading } from '@/ui/notice';
import type { Racer } from '../live-race';
import { raceHref } from '../race-href';
import { RacerName, useRacerName } from '../racer-name';
import styles from '../standings.module.css';
import { fetchRecord } from './fetch-record';
import { recordedRacersOf } from './recorded-racers';

interface RecordDialogProps {
  readonly record: RaceRecord;
  /** The name of the file that it came from, if any. */
  readonly fileName?: string;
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
export function RecordDialog(props: RecordDialogProps): ReactNode {
  const { record, fileName, shown, onWatch, onClose } = props;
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
      {verdict && <Conclusion {...{ verdict, fileName, shown }} />}
      <CheckList checks={verdict?.checks ?? []}>
        {(name) => t(`check.${name}`, { count: record.racers.length })}
      </CheckList>
      {verdict?.standings && (
        <Recomputed standings={verdict.standings} {...{ record, shown, onWatch }} />
      )}
    </Dialog>
  );
}

interface ConclusionProps extends Pick<RecordDialogProps, 'fileName' | 'shown'> {
  readonly verdict: RecordVerdict;
}

function Conclusion({ verdict, fileName, shown }: ConclusionProps): ReactNode {
  const t = useTranslations('race.record');
  const checked = useTranslations('checks');
  const { code, checks, standings } = verdict;

  function fault(): string | undefined {
    switch (code) {
      case null:
        return shown && !agree(standings ?? [], shown) ? t('differs') : undefined;
      case 'SUPERSEDED':
      case 'UNKNOWN_RACE':
        return t(code);
      case 'NO_RECEIPT':
      case 'UNKNOWN_KEY':
      case 'REVOKED_KEY':
      case 'BAD_SIGNATURE':
        return `${t('invalid')} ${checked(`receipt.${code}`)}`;
      default:
        return `${t('invalid')} ${t(`fault.${code}`)}`;
    }
  }

  const found = fault();
  const whole = checks.every(({ status }) => status === 'passed');
  const tone = whole ? 'good' : 'warn';
  return (
    <NamedNotice tone={found ? 'bad' : tone} name={fileName}>
      {found ?? t(whole ? 'valid' : 'noKeys')}
    </NamedNotice>
  );
}

interface RecomputedProps extends Omit<RecordDialogProps, 'onClose'> {
  readonly standings: readonly RaceStanding[];
}

function Recomputed({ standings, record, shown, onWatch }: RecomputedProps): ReactNode {
  const t = useTranslations();
  const nameOf = useRacerName();
  const racers = recordedRacersOf(record);
  return (
    <>
      <h3>{t('race.record.recomputed')}</h3>
      <ol className={styles.standings}>
        {standings.map(({ id, place, points }) => {
          const recorded = racers.find((one) => one.id === id);
          const racer = shown?.find((one) => one.id === id) ?? recorded;
          if (!racer) return null;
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
