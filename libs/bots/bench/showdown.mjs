// The baseline: Pokémon Showdown's simulator, playing battles again from their input logs.
import { TeamGenerators } from '@pkmn/randoms';
import { Battle, extractChannelMessages, PRNG, Teams } from '@pkmn/sim';

const formatid = 'gen9randombattle';
const SIDES = ['p1', 'p2'];
const SWITCH_ONE_IN = 10;

Teams.setGeneratorFactory(TeamGenerators);

/** Teams are dealt beforehand, so that a replay does not pay for that. */
function begin({ seed, teams }) {
  const players = SIDES.map((name, index) => [name, { name, team: teams[index] }]);
  return new Battle({ formatid, seed, ...Object.fromEntries(players) });
}

/** What one who sees everything is shown, less blank lines and clock readings. */
function eventsIn({ log }) {
  const lines = extractChannelMessages(log.join('\n'), [-1])[-1];
  return lines.filter((line) => !/^\|(t:\|.*)?$/.test(line));
}

/** Plays a battle by chance. Gives its count of events, and a function that replays it. */
export function recordBattle(number) {
  const seedOf = (stream) => `${stream},${number},0,1`;
  const teams = [1, 2].map((side) => Teams.pack(Teams.generate(formatid, { seed: seedOf(side) })));
  const start = { seed: seedOf(3), teams };
  const [battle, dice, decisions] = [begin(start), new PRNG(seedOf(4)), []];
  while (!battle.ended) {
    const side = battle.sides.find((one) => !one.isChoiceDone());
    const switching = side.requestState === 'switch' || dice.randomChance(1, SWITCH_ONE_IN);
    const wish = switching ? `switch ${dice.random(2, 7)}` : `move ${dice.random(1, 5)}`;
    decisions.push([side.id, [wish, 'default'].find((choice) => battle.choose(side.id, choice))]);
  }

  const replay = () => {
    const again = begin(start);
    for (const [side, choice] of decisions) again.choose(side, choice);
    return again;
  };
  const events = eventsIn(battle);
  if (String(eventsIn(replay())) !== String(events)) throw new Error(`Battle ${number} strayed.`);
  return { events: events.length, replay };
}
