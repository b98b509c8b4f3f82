import { rowsOf } from '@chaosforge/platform';
import { Query, Resolver } from '@nestjs/graphql';
import { DataSource } from 'typeorm';
import { Allow } from '../request-context/allow.js';
import { Ctx, RequestContext } from '../request-context/request-context.js';
import { STATEMENT_COST } from '../graphql/paging.js';

/** What has happened to an account while its owner was not looking. */
@Resolver()
export class NoticeResolver {
  constructor(private readonly database: DataSource) {}

  @Query(() => Boolean, {
    description: 'Whether the cookie is of a device that was signed out, or of a deleted account.',
  })
  @Allow('PUBLIC')
  async signInEnded(@Ctx() ctx: RequestContext): Promise<boolean> {
    return (await ctx.viewer()) === null && Boolean(ctx.caller.cookies.session);
  }

  @Query(() => String, {
    nullable: true,
    description: 'The name that a moderator took from the viewer, until they choose another.',
    complexity: STATEMENT_COST,
  })
  @Allow('PUBLIC')
  async myRemovedName(@Ctx() ctx: RequestContext): Promise<string | null> {
    const viewer = await ctx.viewer();
    if (!viewer) return null;
    const [removal] = await rowsOf<{ name: string }>(
      this.database,
      `SELECT details ->> 'from' AS name FROM audit_log
       WHERE player_id = $1 AND act = 'RENAME'
         AND details ->> 'to' = (SELECT name FROM players WHERE id = $1)
       ORDER BY id DESC LIMIT 1`,
      [viewer.playerId],
    );
    return removal?.name ?? null;
  }
}
