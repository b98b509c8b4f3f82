import { badInput, notFound } from '@chaosforge/domain/refusals';
import { isId } from '@chaosforge/platform';
import { ArgsType, Field, ID } from '@nestjs/graphql';
import { pageSize, SizeArgs } from '../graphql/paging.js';

const TEXT_LENGTH_MAX = 500;
const SERIAL = /^[1-9]\d{0,14}$/;

@ArgsType()
export class ReasonArgs {
  @Field(() => String, { description: 'For the audit log: 1 to 500 characters.' })
  reason!: string;
}

@ArgsType()
export class ActArgs extends ReasonArgs {
  @Field(() => ID)
  id!: string;
}

@ArgsType()
export class NewestFirstArgs extends SizeArgs {
  @Field(() => ID, { nullable: true, description: 'The last id of the previous page.' })
  before?: string | null;
}

export function sliceFrom({ first, before }: NewestFirstArgs): { before: number; size: number } {
  if (before && !SERIAL.test(before)) {
    throw badInput('before must be an id from this list.', { argument: 'before' });
  }
  return { before: Number(before || Number.MAX_SAFE_INTEGER), size: pageSize('first', first) };
}

/** The id of a report or a job. */
export function serialFrom(id: string, thing: string): number {
  if (SERIAL.test(id)) return Number(id);
  throw notFound(thing);
}

export function playerFilter(playerId: string | null | undefined): string | null {
  if (!playerId || isId(playerId)) return playerId || null;
  throw notFound('player');
}

/** JavaScript's dates reach far beyond PostgreSQL's. */
export function storableTime(argument: string, time: Date): Date {
  const year = time.getUTCFullYear();
  if (year >= 2000 && year < 2200) return time;
  throw badInput(`${argument} must be a time in the years 2000 to 2199.`, { argument });
}

/** One line of somebody's words, without the marks that could reorder or break what shows it. */
export function plainText(
  argument: string,
  typed: string,
  min: number,
  max = TEXT_LENGTH_MAX,
): string {
  const text = typed.replace(/[\s\p{Cc}\p{Cs}\p{Bidi_Control}]+/gu, ' ').trim();
  const { length } = Array.from(text);
  if (length >= min && length <= max) return text;
  throw badInput(`A ${argument} has ${min} to ${max} characters.`, { argument });
}
