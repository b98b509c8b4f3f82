import { Rivals } from '@chaosforge/client/theatre';
import { MODES } from '@chaosforge/engine';
import { foldCode, type RaceRecord } from '@chaosforge/replay';
import { useTranslations } from 'next-intl';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { useQuery } from '../api/use-query';
import { entriesOf } from '../i18n/entries';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { TextField } from '../ui/field';
import { Loading } from '../ui/notice';
import { ComparisonView, type ComparedRun } from './comparison-view';
import styles from './dialogs.module.css';
import { FaultNotice } from './fault-notice';
import { FileButton, FailureNotice } from './file-input';
import type { ReplayFault } from './replay-fault';
import type { RunTimeline } from './run-timeline';
import { loadFile, loadRun, type Loaded } from './sources';
import { useRaceRivals } from './use-race-rivals';

/** The id in a pasted address, or the text itself. */
function runIdIn(text: string): string {
  const folded = foldCode(text, 'id');
  return /\/runs\/([\da-f-]{36})/.exec(folded)?.[1] ?? folded;
}

interface CompareProps {
  readonly runTimeline: RunTimeline;
  readonly fault?: ReplayFault | null;
  /** What a racer is called beside the others. Any other run is "This run". */
  readonly name?: string;
  /** The race's record, if the run was taken out of one. */
  readonly record?: RaceRecord;
  /** The run that it opens on, or the id of one on the server. */
  readonly first?: ComparedRun;
  readonly rivalId?: string;
  readonly onClose: () => void;
}

type PendingLoad = ReturnType<typeof loadFile>;

interface Choice {
  /** A racer's id, which also gives its name. */
  readonly id?: string;
  readonly name?: string;
  /** Unset while it loads. */
  readonly loaded?: Loaded;
}

function firstChoiceOf({ first, rivalId }: CompareProps): Choice | undefined {
  if (rivalId) return { id: runIdIn(rivalId) };
  if (!first) return undefined;
  const { name, runTimeline, fault = null } = first;
  return { name, loaded: { ok: true, runTimeline, fault } };
}

export function CompareDialog(props: CompareProps): ReactNode {
  const { runTimeline, fault, rivalId, onClose } = props;
  const t = useTranslations('theatre.compare');
  const { ticket } = runTimeline;
  const { chapter, ruleset, runId } = ticket;
  const inRace = MODES[ticket.mode].refereed;
  const { data } = useQuery(inRace ? null : Rivals, { chapter, ruleset });
  const [record, setRecord] = useState(props.record);
  const racers = useRaceRivals(ticket, record).filter(({ id }) => id !== runId);
  const [choice, setChoice] = useState(() => firstChoiceOf(props));
  const [address, setAddress] = useState('');
  const latest = useRef<unknown>(null);

  function show(chosen: Choice, loaded: Awaited<PendingLoad>): void {
    if ('record' in loaded) {
      setRecord(loaded.record);
      setChoice(undefined);
    } else if (loaded.ok && loaded.runTimeline.ticket.chapter !== chapter)
      setChoice({ ...chosen, loaded: { ok: false, code: 'OTHER_CHAPTER' } });
    else setChoice({ ...chosen, loaded });
  }
  function showWhenLoaded(chosen: Choice, loading: PendingLoad): void {
    latest.current = loading;
    void loading.then((loaded) => {
      if (latest.current === loading) show(chosen, loaded);
    });
  }
  function open(chosen: Choice, loading: PendingLoad): void {
    setChoice(chosen);
    showWhenLoaded(chosen, loading);
  }
  const openRun = (id: string, name?: string): void => open({ id, name }, loadRun(id));
  const loadLinked = useEffectEvent((id: string) => showWhenLoaded({ id }, loadRun(id)));
  useEffect(() => {
    if (rivalId) loadLinked(runIdIn(rivalId));
  }, [rivalId]);

  const rivals = entriesOf({
    record: data?.humans.entries.nodes[0],
    mine: data?.humans.myEntry,
    botRecord: data?.bots.entries.nodes[0],
  });
  const { loaded } = choice ?? {};
  const name = choice?.name ?? racers.find(({ id }) => id === choice?.id)?.name;
  return (
    <Dialog title={t('title')} onClose={onClose} wide>
      {racers.length > 0 && (
        <div className={styles.racers} role="group" aria-label={t('racers')}>
          {racers.map(({ id, name, load }) => (
            <Button
              key={id}
              size="small"
              aria-pressed={id === choice?.id}
              onClick={() => open({ id }, load())}
            >
              <bdi>{name}</bdi>
            </Button>
          ))}
        </div>
      )}
      <form
        className={styles.rivals}
        onSubmit={(event) => {
          event.preventDefault();
          openRun(runIdIn(address));
        }}
      >
        {rivals.map(
          ([key, rival]) =>
            rival &&
            rival.run.id !== runId && (
              <Button key={key} onClick={() => openRun(rival.run.id, rival.player.name)}>
                {t(key)}
              </Button>
            ),
        )}
        <FileButton onFile={(file) => open({ name: file.name }, loadFile(file))} />
        <TextField
          label={t('address')}
          required
          value={address}
          onChange={({ target }) => setAddress(target.value)}
        />
        <Button type="submit">{t('title')}</Button>
      </form>
      {!choice && <p>{t('lead')}</p>}
      {choice && !loaded && <Loading />}
      {loaded?.ok === false && <FailureNotice failure={loaded} name={name} />}
      {loaded?.ok && loaded.fault && <FaultNotice name={name ?? t('other')} fault={loaded.fault} />}
      {loaded?.ok && (
        <ComparisonView
          one={{ name: (inRace ? props.name : undefined) ?? t('this'), runTimeline, fault }}
          other={{ ...loaded, name: name ?? t('other') }}
        />
      )}
    </Dialog>
  );
}
