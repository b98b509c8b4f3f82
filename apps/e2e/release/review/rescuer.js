// rescuer.js CHAPTER COUNT: prints how the rescues of so many lost runs fare. It is far faster outside Jest.
import { playPractice } from '@chaosforge/bots';
import { drawKeys, simulate } from '@chaosforge/replay';
import { defeatOf, fatalFightOf, fightsOf } from '@chaosforge/review';

/** The search was not tuned on these seeds. Tune it on others. */
const seedOf = (index) => `unseen-${index}`;

function outcomeOf(replay, { state, actionIndex }) {
  const { rescue } = defeatOf(state);
  if (!rescue) return { outcome: 'none' };
  const played = simulate(replay, replay.actions.toSpliced(actionIndex, 0, ...rescue.actions));
  if (!played.ok) return { outcome: 'illegal' };
  const outcome = played.state.floorsWon > state.floorsWon ? 'won' : 'lost';
  return { outcome, moves: rescue.moves.length, winRate: rescue.winRate };
}

const [chapter, count] = process.argv.slice(2).map(Number);
const outcomes = [];
for (let index = 0; outcomes.length < count; index++) {
  const replay = playPractice({ chapter, policy: 'standard', seed: seedOf(index) });
  const fatal = fatalFightOf(fightsOf({ ...replay, keys: drawKeys(replay, replay.actions) }));
  if (fatal) outcomes.push(outcomeOf(replay, fatal));
}
console.log(JSON.stringify(outcomes));
