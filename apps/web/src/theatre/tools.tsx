import type { RaceRecord, Replay } from '@chaosforge/replay';
import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { Glyph, type GlyphName } from '../art';
import { floorNumberOf } from '../battle/floor-number';
import { entriesOf } from '../i18n/entries';
import { useKeys } from '../ui/use-keys';
import { startChallenge } from '../play/launch';
import { SaveStorage } from '../play/run/save-storage';
import { useRunName } from '../run-view/use-run-name';
import { browserStorage } from '../storage/browser-storage';
import { Button, buttonClass } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { TextField } from '../ui/field';
import { Notice } from '../ui/notice';
import { CompareDialog } from './compare';
import styles from './dialogs.module.css';
import { FileButton } from './file-input';
import { momentOf } from './kept-moment';
import type { ReplayFault } from './replay-fault';
import { REVIEW_ID } from './review/review-panel';
import type { TheatreReview } from './review/use-theatre-review';
import { sceneAt } from './run-timeline';
import { replayPathOf } from './sources';
import { Legend } from './seek-bar';
import type { Playback } from './use-playback';
import { VerifyDialog } from './verify';

interface ToolProps {
  readonly playback: Playback;
  readonly replay: Replay;
  /** The file, or the player whose run it is. */
  readonly name: string;
  /** Null for a replay from a file, which has no address and nothing to download. */
  readonly runId: string | null;
  readonly fault?: ReplayFault | null;
  /** The race's record, if the replay was taken out of one. */
  readonly record?: RaceRecord;
  /** The id of a run to compare it with at once. */
  readonly rivalId?: string;
  readonly onClose: () => void;
}

const selectAll = ({ target }: { target: HTMLInputElement }): void => target.select();

function LinkDialog({ playback, onClose }: ToolProps): ReactNode {
  const t = useTranslations('theatre.link');
  const [copied, setCopied] = useState<boolean>();
  const query = momentOf(playback);
  const page = `${location.origin}/runs/${encodeURIComponent(playback.runTimeline.ticket.runId)}`;
  const address = `${page}?${query}`;
  const frame = `<iframe src="${page}/embed?${query}" width="960" height="640" title="Chaosforge" allowfullscreen></iframe>`;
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
      title={t('title')}
      onClose={onClose}
      actions={
        <Button tone="brass" onClick={() => void copy()}>
          {t('copy')}
        </Button>
      }
    >
      <TextField label={t('address')} readOnly value={address} onFocus={selectAll} />
      <TextField label={t('embed')} readOnly value={frame} onFocus={selectAll} />
      {copied !== undefined && (
        <Notice tone={copied ? 'good' : 'warn'}>{t(copied ? 'copied' : 'copyByHand')}</Notice>
      )}
    </Dialog>
  );
}

function ForkDialog({
  playback: { runTimeline, playhead },
  replay,
  name,
  runId,
  onClose,
}: ToolProps): ReactNode {
  const t = useTranslations('theatre.fork');
  const router = useRouter();
  // A run that has ended is taken over from just before its last action.
  const { played, state } = sceneAt(
    runTimeline,
    Math.min(
      playhead.now(),
      runTimeline.last.at - (runTimeline.last.state.phase === 'ended' ? 1 : 0),
    ),
  );
  const { ticket } = replay;
  const replaced = new SaveStorage(browserStorage).nextToEvict;
  const nameOf = useRunName();
  const lobby = useTranslations('play.lobby');
  function fork(): void {
    startChallenge({ goal: 'beat', replay, from: played, name: runId === null ? null : name });
    router.push('/play');
  }
  return (
    <Dialog
      title={t('title')}
      onClose={onClose}
      actions={
        <Button tone="brass" onClick={fork}>
          {t('go')}
        </Button>
      }
    >
      <p>{t('lead', { floor: floorNumberOf(ticket, state.floor) })}</p>
      {replaced && (
        <Notice tone="warn">
          {lobby('replacesPractice', { run: nameOf(replaced.save.ticket) })}
        </Notice>
      )}
    </Dialog>
  );
}

const HOTKEYS = {
  play: ['Space', 'K'],
  action: ['←', '→'],
  hit: [',', '.'],
  floor: ['P', 'N'],
  ends: ['Home', 'End'],
  speed: ['−', '+'],
  switches: ['B', 'H', 'F', 'M'],
};

function KeysDialog({ onClose }: ToolProps): ReactNode {
  const t = useTranslations('theatre.keys');
  return (
    <Dialog title={t('title')} onClose={onClose}>
      <dl className={styles.hotkeys}>
        {entriesOf(HOTKEYS).map(([name, keys]) => (
          <div key={name}>
            <dt>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{t(name)}</dd>
          </div>
        ))}
      </dl>
      <p>{t('timeline')}</p>
      <Legend />
    </Dialog>
  );
}

const TOOLS = {
  link: { glyph: 'link', Open: LinkDialog },
  verify: { glyph: 'verified', Open: VerifyDialog },
  fork: { glyph: 'fork', Open: ForkDialog },
  compare: {
    glyph: 'compare',
    Open: ({ playback: { runTimeline }, name, fault, record, rivalId, onClose }) => (
      <CompareDialog {...{ runTimeline, name, fault, record, rivalId, onClose }} />
    ),
  },
  keys: { glyph: 'help', Open: KeysDialog },
} satisfies Record<string, { glyph: GlyphName; Open: (props: ToolProps) => ReactNode }>;

type Tool = keyof typeof TOOLS;

/** The review lies below the window, so this says what it has found and leads there. */
function ToReview({ review }: { readonly review: TheatreReview }): ReactNode {
  const t = useTranslations('theatre.review');
  const { status, floors, total, mistakes } = review;
  function go(): void {
    const panel = document.getElementById(REVIEW_ID);
    const still = matchMedia('(prefers-reduced-motion: reduce)').matches;
    panel?.focus({ preventScroll: true });
    panel?.scrollIntoView({ block: 'nearest', behavior: still ? 'auto' : 'smooth' });
  }
  return (
    <Button size="small" onClick={go}>
      <Glyph name="chart" /> {t('title')}
      <span className={styles.found} aria-hidden>
        {status === 'working' && `${floors.length}/${total}`}
        {status === 'done' && mistakes.length > 0 && (
          <>
            <Glyph name="warning" /> {mistakes.length}
          </>
        )}
      </span>
    </Button>
  );
}

interface ToolsProps extends Omit<ToolProps, 'onClose'> {
  readonly review: TheatreReview;
  readonly onFile?: (file: File) => void;
}

/** What can be done with a replay besides watching it. Each tool pauses it. */
export function Tools({ review, onFile, ...props }: ToolsProps): ReactNode {
  const { playback, runId } = props;
  const [rivalId, setRivalId] = useState(props.rivalId);
  const t = useTranslations('theatre');
  const [tool, setTool] = useState<Tool | null>(rivalId ? 'compare' : null);
  const open = (name: Tool): void => {
    playback.playhead.pause();
    setTool(name);
  };
  const close = (): void => {
    setTool(null);
    setRivalId(undefined);
  };
  useKeys({ '?': () => open('keys') });
  const button = (name: Tool): ReactNode => (
    <Button size="small" onClick={() => open(name)}>
      <Glyph name={TOOLS[name].glyph} /> {t(`${name}.title`)}
    </Button>
  );
  const Open = tool && TOOLS[tool].Open;
  return (
    <div className={styles.tools}>
      {review.depth !== 'none' && <ToReview review={review} />}
      {runId !== null && button('link')}
      {button('verify')}
      {button('fork')}
      {button('compare')}
      {runId !== null && (
        <a className={buttonClass({ size: 'small' })} href={replayPathOf(runId)} download>
          <Glyph name="download" /> {t('file.download')}
        </a>
      )}
      {onFile && <FileButton size="small" onFile={onFile} />}
      {button('keys')}
      {Open && <Open {...props} rivalId={rivalId} onClose={close} />}
    </div>
  );
}
