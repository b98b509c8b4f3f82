import Sequencer from '@jest/test-sequencer';

const LONGEST = /\/(chaos|double-presses|every-page|locks|serve)\.test\.ts$/;

/**
 * With no timings from an earlier run, Jest starts the largest files first. These are small and
 * take minutes, so they would run last, while the other workers stood idle.
 */
export default class LongestFirst extends Sequencer {
  sort(tests) {
    const isLong = ({ path }) => Number(LONGEST.test(path));
    return super.sort(tests).toSorted((one, other) => isLong(other) - isLong(one));
  }
}
