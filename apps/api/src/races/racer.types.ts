import { isPresent, type PublicRace, type PublicRacer } from '@chaosforge/domain/races';
import type { RacerFate, RaceStanding } from '@chaosforge/engine';
import { Field, ID, Int, ObjectType } from '@nestjs/graphql';
import { JsonScalar } from '../graphql/json.js';
import { PlayerView } from '../players/player.types.js';
import { RacerFateEnum } from './race.enums.js';

@ObjectType({ description: "One racer's battle on one floor." })
export class RaceFloor {
  @Field(() => Int)
  floor!: number;

  @Field(() => Boolean)
  won!: boolean;

  @Field(() => Int, { description: 'Twenty to a second.' })
  ticks!: number;

  @Field(() => Int, { description: 'In thousandths of the HP that the foes began with.' })
  foeHpLeft!: number;

  @Field(() => Boolean, { description: 'A boss floor counts double.' })
  boss!: boolean;

  @Field(() => Int)
  points!: number;

  @Field(() => Int)
  place!: number;
}

@ObjectType('Racer')
export class RacerView {
  @Field(() => ID, { description: "Also its run's id, once the race has started." })
  readonly id: string;

  @Field(() => String, { nullable: true, description: 'Null unless it is a house bot.' })
  readonly policy: string | null;

  @Field(() => Boolean)
  readonly host: boolean;

  @Field(() => JsonScalar, { nullable: true, description: 'The draft. Null for the usual squad.' })
  readonly setup: object | null;

  @Field(() => Boolean, {
    description: 'Subscribed to the race, or gave it a command, in the last 20 seconds.',
  })
  readonly present: boolean;

  @Field(() => RacerFateEnum)
  readonly fate: RacerFate;

  @Field(() => Boolean, {
    description: 'Missed a deadline, and is not waited for until they play or call `resumeRace`.',
  })
  readonly silent: boolean;

  @Field(() => Boolean, { description: 'In the open phase.' })
  readonly committed: boolean;

  @Field(() => Int, { description: 'The length of their log up to the last closed phase.' })
  readonly actionCount: number;

  @Field(() => Int)
  readonly points: number;

  @Field(() => Int, {
    nullable: true,
    description: 'So far. Equals share one. Null before the first battle, and for some fates.',
  })
  readonly place: number | null;

  @Field(() => Int, { description: 'Of all their battles: the tie-break.' })
  readonly ticks: number;

  constructor(
    readonly row: PublicRacer,
    readonly race: PublicRace,
    private readonly standing: RaceStanding | undefined,
    now: Date,
  ) {
    this.id = row.id;
    this.policy = row.policy;
    this.host = row.playerId === race.hostId;
    this.setup = row.setup;
    this.present = isPresent(row, now);
    this.fate = row.fate;
    this.silent = row.silent;
    this.committed = row.committed;
    this.actionCount = row.actionCount;
    this.points = standing?.points ?? 0;
    this.place = standing?.place ?? null;
    this.ticks = standing?.ticks ?? 0;
  }

  @Field(() => [RaceFloor], { description: 'One for each battle that counts.' })
  get floors(): RaceFloor[] {
    return this.row.outcomes.flatMap((outcome, index) => {
      const score = this.standing?.floors[index];
      return score ? { floor: index + 1, ...outcome, ...score } : [];
    });
  }
}

@ObjectType({ description: "One racer's line in the table of a series." })
export class SeriesStanding {
  @Field(() => PlayerView, { nullable: true, description: 'As for `Racer`.' })
  player!: PlayerView | null;

  @Field(() => String, { nullable: true })
  policy!: string | null;

  @Field(() => Int)
  place!: number;

  @Field(() => Int)
  points!: number;

  @Field(() => Int, { description: 'First places.' })
  wins!: number;

  @Field(() => [Int], { nullable: 'items', description: 'Null where they had no place.' })
  pointsByRace!: readonly (number | null)[];
}
