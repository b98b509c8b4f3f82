import { playPractice } from '@chaosforge/bots';
import { marginsOf, reviewFloor } from '@chaosforge/review';
import { differencesOf } from '@/theatre/review/differences';
import { BREAK_EVEN, marginScaleOf } from '@/theatre/review/margin-scale';
import { adviceOn, advisedStateOf, depthFor, mistakesIn } from '@/theatre/review/reviewed-floor';
import { runTimelineOf } from '@/theatre/run-timeline';

const runTimeline = runTimelineOf(playPractice({ chapter: 1, policy: 'standard', seed: 'review' }));
const floors = runTimeline.battles.slice(0, 4).map((battle) => {
  const whole = reviewFloor({ actionIndex: battle.played, state: battle.state, won: true });
  return { battle, margin: whole.margin, whole };
});
const advice = floors.map(adviceOn).filter(Boolean);

describe('the review in the theatre', () => {
  it('goes no deeper than the margin for a run that has no replay yet', () => {
    const live = { ...runTimeline, replay: null };
    const wanted = ['none', 'margins', 'whole'];
    expect(wanted.map((depth) => depthFor(live, depth))).toEqual(['none', 'margins', 'margins']);
    expect(wanted.map((depth) => depthFor(runTimeline, depth))).toEqual(wanted);
  });

  it('shows the very packing that has the better margin, and every member that differs', () => {
    expect(advice.length).toBeGreaterThan(0);
    for (const one of advice) {
      const [played, better] = [one.battle.state, advisedStateOf(one)];
      expect(marginsOf(better).margin).toBe(one.betterMargin);
      const packingOf = ({ row, satchel }) =>
        JSON.stringify([row, satchel.toSorted((a, b) => a.item.uid - b.item.uid)]);
      const changed = played.members.flatMap((member, index) =>
        packingOf(member) === packingOf(better.members[index]) ? [] : index,
      );
      expect(differencesOf(played, better).members).toEqual(changed);
      expect(differencesOf(played, played)).toEqual({ members: [], items: [], stash: false });
    }
  });

  it('marks a rescued fight first, and once', () => {
    const costly = floors.map((floor) => ({
      ...floor,
      whole: { ...floor.whole, margin: 100, bestMargin: 200, moves: advice[0].moves },
    }));
    const marked = mistakesIn(costly, null);
    const rescue = { ...marked[2], betterMargin: 101 };
    expect(marked).toHaveLength(3);
    expect(mistakesIn(costly, rescue)).toEqual([rescue, marked[0], marked[1]]);
  });

  it.each([[[]], [[0, 999]], [[100]], [[3, 40]]])('has room on its chart for %j', (margins) => {
    const { grid, heightOf } = marginScaleOf(margins.map((margin) => ({ margin, whole: null })));
    expect(grid).toContain(BREAK_EVEN);
    const heights = [...margins, ...grid].toSorted((a, b) => a - b).map(heightOf);
    expect(heights).toEqual(heights.toSorted((a, b) => a - b));
    expect(heights.filter((height) => !(height > 0 && height < 100))).toEqual([]);
  });
});
