import { rowsOf, batched } from '@chaosforge/platform';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { badInput, overLimit } from '../refusals/index.js';
import { Follow } from './follow.entity.js';
import { lockPlayer, Player } from './player.entity.js';

const FOLLOWS_MAX = 200;

@Injectable()
export class FollowStore {
  constructor(private readonly database: DataSource) {}

  readonly exists = batched(async (pairs: readonly Follow[]) => {
    const rows = await rowsOf<{ present: boolean }>(
      this.database,
      `SELECT EXISTS (
         SELECT FROM follows WHERE follower_id = pair.follower AND followed_id = pair.followed) AS present
       FROM unnest($1::uuid[], $2::uuid[]) WITH ORDINALITY AS pair (follower, followed, place)
       ORDER BY place`,
      [pairs.map(({ followerId }) => followerId), pairs.map(({ followedId }) => followedId)],
    );
    return rows.map(({ present }) => present);
  });

  followedBy(followerId: string): Promise<Player[]> {
    return this.database
      .createQueryBuilder(Player, 'player')
      .innerJoin(Follow, 'follow', 'follow.followedId = player.id')
      .where('follow.followerId = :followerId', { followerId })
      .orderBy('player.name')
      .getMany();
  }

  async add({ followerId, followedId }: Follow): Promise<void> {
    if (followerId === followedId) throw badInput('You cannot follow yourself.');
    await this.database.transaction(async (tx) => {
      if (!(await lockPlayer(tx, followerId))) return;
      await tx.query(
        `INSERT INTO follows SELECT $1, id FROM players WHERE id = $2 FOR KEY SHARE
         ON CONFLICT DO NOTHING`,
        [followerId, followedId],
      );
      if ((await tx.countBy(Follow, { followerId })) > FOLLOWS_MAX) {
        throw overLimit('follows', FOLLOWS_MAX, `You can follow at most ${FOLLOWS_MAX} players.`);
      }
    });
  }

  async remove(follow: Follow): Promise<void> {
    await this.database.manager.delete(Follow, follow);
  }
}
