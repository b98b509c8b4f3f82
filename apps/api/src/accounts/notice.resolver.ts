import { rowsOf } from '@chaosforge/platform';
import { Query, Resolver } from '@nestjs/graphql';
import { DataSource } from 'typeorm';
import { Call, ThisCall } from '../calls/call.js';
import { STATEMENT_COST } from '../graphql/paging.js';

/** What has happened to an account while its owner was not looking. */
@Resolver()
export class NoticeResolver {
  constructor(private readonly database: DataSource) {}

  @Query(() => Boolean, {
    description: 'Whether the cookie is of a device that was signed out, or of a deleted account.',
  })
  async signInEnded(@ThisCall() call: Call): Promise<boolean> {
    return (await call.viewer()) === null && Boolean(call.caller.cookies.session);
  }

  @Query(() => String, {
    nullable: true,
    description: 'The name that a moderator took from the viewer, until they choose another.',
    complexity: STATEMENT_COST,
  })
  async myRemovedName(@ThisCall() call: Call): Promise<string | null> {
    const viewer = await call.viewer();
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
