import type { Action, FloorOutcome, RacePhase, RacerFate } from '@chaosforge/engine';
import type { HousePolicy } from '@chaosforge/hub/rating';
import type { Setup } from '@chaosforge/replay';
import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';

export type RaceStatus = 'LOBBY' | 'RACING' | 'FINISHED' | 'CANCELLED';
export type RaceKind = 'ROOM' | 'QUICK';

/** A room has no row of its own: it is the races that share a code, and the latest speaks for it. */
@Entity('races')
@Index('races_latest_of_room', ['code'], { unique: true, where: 'next_race_id IS NULL' })
@Index('races_series', ['seriesId'])
@Index('races_due', ['deadline'], { where: 'deadline IS NOT NULL' })
@Index('races_listed', ['createdAt'], { where: `status = 'LOBBY' AND listed` })
@Index('races_gathering', ['deadline'], { where: `status = 'LOBBY' AND kind = 'QUICK'` })
@Index('races_newest', ['createdAt', 'id'])
export class Race {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') kind!: RaceKind;
  /** A quick race has no code and no host. */
  @Column('text', { nullable: true }) code!: string | null;
  @Column('uuid', { nullable: true }) hostId!: string | null;
  @Column('boolean') listed!: boolean;
  /** The players whom a host has removed, and who cannot join again. */
  @Column('uuid', { array: true }) removedIds!: string[];

  /** The id of the first race of its series. */
  @Column('uuid') seriesId!: string;
  /** Its place in the series, from 1. */
  @Column('smallint') number!: number;
  @Column('uuid', { nullable: true }) previousRaceId!: string | null;
  @Column('uuid', { nullable: true }) nextRaceId!: string | null;

  @Column('integer') ruleset!: number;
  @Column('smallint') chapter!: number;
  @Column('smallint') floors!: number;
  @Column('smallint') shopSeconds!: number;
  @Column('smallint') series!: number;

  @Column('text') status!: RaceStatus;
  @Column('smallint') floor!: number;
  /** Null unless it is `RACING`. */
  @Column('text', { nullable: true }) phase!: RacePhase | null;
  /** When the clock that ends at `deadline` began. An outage moves both. */
  @Column('timestamptz') phaseStartedAt!: Date;
  /** Every race has one until it ends, also in its lobby. */
  @Column('timestamptz', { nullable: true }) deadline!: Date | null;

  /** It is copied to the runs when the race ends, and until then is stored nowhere else. */
  @Column('text') commonSecret!: string;
  /** The common keys that have been released: the start's, then one for each closed phase. */
  @Column('text', { array: true }) keys!: string[];

  /** It grows with each change that others can see. */
  @Column('integer') version!: number;
  @Column('timestamptz') createdAt!: Date;
  @Column('timestamptz', { nullable: true }) startedAt!: Date | null;
  @Column('timestamptz', { nullable: true }) endedAt!: Date | null;
}

@Entity('racers')
@Index('racers_race', ['raceId'])
@Index('racers_one_seat', ['playerId'], { unique: true, where: 'seated' })
@Index('racers_player', ['playerId', 'id'])
@Index('racers_house_bots', ['raceId'], { where: 'policy IS NOT NULL AND seated' })
export class Racer {
  /** Also the id of its run, once the race has started. */
  @PrimaryColumn('uuid') id!: string;
  @ForeignKey(() => Race, { onDelete: 'CASCADE' })
  @Column('uuid')
  raceId!: string;
  /** The same in each race of a room. No player has it if this is a house bot or a deleted account. */
  @Column('uuid') playerId!: string;
  /** Null unless it is a house bot. */
  @Column('text', { nullable: true }) policy!: HousePolicy | null;
  /** The order of sitting down. */
  @Column('integer') seat!: number;
  /** Whether this takes up the player's one seat: until they are out, or the race has ended. */
  @Column('boolean') seated!: boolean;
  /** Null for the chapter's usual squad. */
  @Column('jsonb', { nullable: true }) setup!: Setup | null;
  /** Their last command, or the last time that they were seen subscribed. */
  @Column('timestamptz', { nullable: true }) seenAt!: Date | null;

  @Column('text') fate!: RacerFate;
  /** They missed a deadline, and are not waited for until they are back. */
  @Column('boolean') silent!: boolean;
  /** Whether the server has ever had to move for them. */
  @Column('boolean', { default: false }) missedPhase!: boolean;
  @Column('boolean') committed!: boolean;
  /** The length of the run's log, which holds only closed phases. */
  @Column('integer') actionCount!: number;
  @Column('jsonb') outcomes!: readonly FloorOutcome[];

  /** The actions of the open phase. They join the run's log, which others can read, as it closes. */
  @Column('jsonb') pending!: readonly Action[];
  /** A committed fight is played at once, so that closing the phase need not play them all. */
  @Column('jsonb', { nullable: true }) pendingOutcome!: FloorOutcome | null;
}

/** One row: the last time that any API was known to be serving. */
@Entity('race_heartbeat')
export class RaceHeartbeat {
  @PrimaryColumn('boolean') id!: boolean;
  @Column('timestamptz') beatAt!: Date;
}
