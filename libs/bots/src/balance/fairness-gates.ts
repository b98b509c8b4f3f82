import { chanceToOutrank } from './best-of.js';
import { percent, shown, type Evidence, type Finding } from './evidence.js';
import { deviationsOf } from './shop-odds.js';

// In percent.
const SAME_PLACES_MIN = 80;
const SELL_OFF_GAIN_UNDER = 2;
const OUTRANKS_MIN = 75;
const BEST_OF_OVER = 50;

const TRIES = { thrifty: 5, standard: 100 };
/** With true odds, some item of some chapter strays this far in about one full run of 200. */
const DEVIATIONS_MAX = 4.5;

export function sameLuck(evidence: Evidence): Finding[] {
  const shops = evidence.of('expert').map(({ chapter, tally: { againstStandard } }) => {
    const same = percent(againstStandard.samePlaces, againstStandard.places);
    const text = `chapter ${chapter}: expert and standard see the same item in ${shown(same)}% of places (${SAME_PLACES_MIN} or more)`;
    return { holds: same >= SAME_PLACES_MIN, text };
  });
  const odds = evidence.of('expert').flatMap(({ chapter }) => {
    const standard = evidence.at('standard', chapter);
    const [worst] = standard ? deviationsOf(standard.offers) : [];
    if (!worst) return [];
    const text = `chapter ${chapter}: the item farthest from its odds, ${worst.id}, is ${shown(worst.deviations)} standard deviations off (${DEVIATIONS_MAX} at most)`;
    return { holds: worst.deviations <= DEVIATIONS_MAX, text };
  });
  return [...shops, ...odds];
}

export function noSellOff(evidence: Evidence): Finding[] {
  return evidence.of('thrifty').flatMap(({ chapter, tally: { sellOff } }) => {
    if (sellOff.keeping === 0) return [];
    const gain = percent(sellOff.selling - sellOff.keeping, sellOff.keeping);
    const text = `chapter ${chapter}: selling down leaves ${shown(gain)}% more Ochl (under ${SELL_OFF_GAIN_UNDER})`;
    return { holds: gain < SELL_OFF_GAIN_UNDER, text };
  });
}

export function scoreIsSkill(evidence: Evidence): Finding[] {
  return evidence.of('thrifty').flatMap(({ chapter, tally }) => {
    const standard = evidence.at('standard', chapter);
    if (!standard) return [];
    const outranks = percent(tally.againstStandard.outranks, tally.runs);
    const best =
      chanceToOutrank(
        evidence.rules,
        { results: tally.results, tries: TRIES.thrifty },
        { results: standard.results, tries: TRIES.standard },
      ) * 100;
    return [
      {
        holds: outranks >= OUTRANKS_MIN,
        text: `chapter ${chapter}: thrifty outranks standard on ${shown(outranks)}% of seeds (${OUTRANKS_MIN} or more)`,
      },
      {
        holds: best > BEST_OF_OVER,
        text: `chapter ${chapter}: its best of ${TRIES.thrifty} outranks standard's best of ${TRIES.standard} in ${shown(best)}% of contests (over ${BEST_OF_OVER})`,
      },
    ];
  });
}
