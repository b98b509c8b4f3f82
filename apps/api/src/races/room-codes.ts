import { RateLimits } from '@chaosforge/domain/limits';
import { RaceStore, type PublicRace } from '@chaosforge/domain/races';
import { Injectable } from '@nestjs/common';
import type { RequestContext } from '../request-context/index.js';

/** The one way from a code to a room, so that every wrong guess is charged. */
@Injectable()
export class RoomCodes {
  constructor(
    private readonly races: RaceStore,
    private readonly limits: RateLimits,
  ) {}

  async latestRace(ctx: RequestContext, typed: string): Promise<PublicRace> {
    const viewer = await ctx.viewer();
    const charges = {
      addressRoomCodes: ctx.caller.address,
      ...(viewer && { playerRoomCodes: viewer.playerId }),
    };
    return this.limits.chargeFailure('NOT_FOUND', charges, () => this.races.latestOfRoom(typed));
  }
}
