import type { RunStatus } from '@chaosforge/domain/runs';
import type { Action, Ticket } from '@chaosforge/engine';
import { Field, Int, ObjectType } from '@nestjs/graphql';
import { RunStatusEnum } from '../graphql/enums.js';
import { JsonScalar } from '../graphql/json.js';
import { SharedEvent } from '../graphql/shared-events.js';
import { RunView } from '../runs/run.types.js';

@ObjectType({ description: 'What is new in a run, which may be only its status or spectators.' })
export class FeedBatch extends SharedEvent {
  @Field(() => Int, { description: 'The index in the log of the first of these actions.' })
  from!: number;

  @Field(() => [JsonScalar])
  actions!: readonly Action[];

  @Field(() => [String], {
    description:
      "One for each draw in these actions. The first batch of a feed from 0 has the start's key before them.",
  })
  keys!: readonly string[];

  @Field(() => JsonScalar, { nullable: true, description: 'In the first batch of a feed.' })
  ticket!: Ticket | null;

  @Field(() => RunStatusEnum)
  status!: RunStatus;

  @Field(() => Int)
  spectators!: number;
}

@ObjectType()
export class LiveRun {
  @Field(() => RunView)
  run!: RunView;

  @Field(() => Int, { description: 'The global floor, as the log claims it: not yet verified.' })
  floor!: number;

  @Field(() => Int)
  spectators!: number;

  @Field(() => Date)
  lastDrawAt!: Date;
}
