import {
  isRoomOpen,
  startsByItself,
  type PublicRace,
  type RaceKind,
  type RaceStatus,
} from '@chaosforge/domain/races';
import { standingsOf, type RacePhase } from '@chaosforge/engine';
import { Field, ID, Int, ObjectType } from '@nestjs/graphql';
import { costOfRows } from '../graphql/paging.js';
import { RaceKindEnum, RacePhaseEnum, RaceStatusEnum } from './race.enums.js';
import { RacerView } from './racer.types.js';

// Not a full room's, as one query must be able to ask for every racer's log. `LogBudget` bounds those.
export const RACERS_USUAL = 8;

/** The fields that are the same for every viewer. `RaceResolver` has the rest. */
@ObjectType('Race')
export class RaceView {
  @Field(() => ID)
  readonly id: string;

  @Field(() => Int, {
    description: 'It grows with each change, but for `present` and `now`. Ignore a lower one.',
  })
  readonly version: number;

  @Field(() => RaceKindEnum)
  readonly kind: RaceKind;

  @Field(() => RaceStatusEnum)
  readonly status: RaceStatus;

  @Field(() => Boolean, { description: 'Whether its lobby is in `listedRaces`, with its code.' })
  readonly listed: boolean;

  @Field(() => Int)
  readonly ruleset: number;

  @Field(() => Int)
  readonly chapter: number;

  @Field(() => Int)
  readonly floors: number;

  @Field(() => Int)
  readonly shopSeconds: number;

  @Field(() => Int, { description: 'How many races its series has.' })
  readonly series: number;

  @Field(() => Int, { description: 'Its place in the series, from 1.' })
  readonly number: number;

  @Field(() => ID, { nullable: true })
  readonly previousRaceId: string | null;

  @Field(() => ID, { nullable: true, description: 'The next of the series, or the rematch.' })
  readonly nextRaceId: string | null;

  @Field(() => Boolean, { description: 'Whether the host can call `rematchRace`.' })
  readonly offersRematch: boolean;

  @Field(() => Int, { description: 'From 1, in every chapter.' })
  readonly floor: number;

  @Field(() => RacePhaseEnum, { nullable: true, description: 'Null unless it is RACING.' })
  readonly phase: RacePhase | null;

  @Field(() => Date, {
    description: 'When the clock began. An outage moves it, with the deadline.',
  })
  readonly phaseStartedAt: Date;

  @Field(() => Date, { nullable: true, description: 'The end of the phase, or of the lobby.' })
  readonly deadline: Date | null;

  @Field(() => Boolean, {
    description: "Whether its lobby's deadline starts the race. Otherwise that cancels it.",
  })
  readonly startsByItself: boolean;

  @Field(() => Date, { description: "The server's time, to measure `deadline` against." })
  readonly now: Date;

  @Field(() => [String], {
    description: "The keys that all racers share: the start's, then one for each closed phase.",
  })
  readonly keys: readonly string[];

  @Field(() => Date, { nullable: true })
  readonly startedAt: Date | null;

  @Field(() => Date, { nullable: true })
  readonly endedAt: Date | null;

  @Field(() => Int)
  readonly racerCount: number;

  private racerViews?: RacerView[];

  constructor(
    readonly row: PublicRace,
    now: Date,
    readonly askedByCode = false,
  ) {
    this.id = row.id;
    this.version = row.version;
    this.kind = row.kind;
    this.status = row.status;
    this.listed = row.listed;
    this.ruleset = row.ruleset;
    this.chapter = row.chapter;
    this.floors = row.floors;
    this.shopSeconds = row.shopSeconds;
    this.series = row.series;
    this.number = row.number;
    this.previousRaceId = row.previousRaceId;
    this.nextRaceId = row.nextRaceId;
    this.offersRematch = row.status === 'FINISHED' && isRoomOpen(row, now);
    this.floor = row.floor;
    this.phase = row.phase;
    this.phaseStartedAt = row.phaseStartedAt;
    this.deadline = row.deadline;
    this.startsByItself = startsByItself(row);
    this.now = now;
    this.keys = row.keys;
    this.startedAt = row.startedAt;
    this.endedAt = row.endedAt;
    this.racerCount = row.racers.length;
  }

  @Field(() => [RacerView], {
    description: 'In the order in which they sat down.',
    complexity: costOfRows(() => RACERS_USUAL, 1),
  })
  get racers(): RacerView[] {
    return (this.racerViews ??= racerViewsOf(this.row, this.now));
  }
}

function racerViewsOf(race: PublicRace, now: Date): RacerView[] {
  const { racers, status } = race;
  const hasScores = status === 'FINISHED' || racers.some(({ outcomes }) => outcomes.length > 0);
  const standings = new Map(hasScores ? standingsOf(racers).map((row) => [row.id, row]) : []);
  return racers.map((racer) => new RacerView(racer, race, standings.get(racer.id), now));
}
