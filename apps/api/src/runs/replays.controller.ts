import { finished } from 'node:stream';
import { keyListOf } from '@chaosforge/domain/keys';
import { notErased } from '@chaosforge/domain/players';
import { found } from '@chaosforge/domain/refusals';
import { runsWithLogs, unsignedReplay } from '@chaosforge/domain/runs';
import { isId } from '@chaosforge/platform';
import type { KeyList } from '@chaosforge/replay';
import { Controller, Get, Param, Req, Res, StreamableFile } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { DataSource } from 'typeorm';
import { HeldBytes } from '../held-bytes.js';
import { Allow } from '../request-context/allow.js';
import { hasReplay, hasReplayForStaff, noReplay } from './disclosure.js';

/** All that it takes to check a run without trusting this server. */
@Controller('api')
export class ReplaysController {
  constructor(private readonly database: DataSource) {}

  @Get('runs/:id/replay')
  @Allow('PUBLIC')
  async replay(
    @Req() { ctx }: FastifyRequest,
    @Param('id') id: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<StreamableFile> {
    const query = runsWithLogs(this.database.manager).where({ id }).andWhere(notErased('run'));
    const run = found(isId(id) ? await query.getOne() : null, 'run');
    const mayWatch = hasReplay(run) || (hasReplayForStaff(run) && (await ctx.isStaff()));
    if (!mayWatch || !run.result) throw noReplay(run);
    // The server no longer vouches for a disqualified run.
    const receipt = hasReplay(run) ? (run.receipt ?? undefined) : undefined;
    const replay = { ...unsignedReplay(run, run.result), receipt };
    const [file, held] = [Buffer.from(JSON.stringify(replay)), new HeldBytes()];
    finished(reply.raw, () => held.release());
    held.hold(file.length);
    return new StreamableFile(file, {
      type: 'application/json; charset=utf-8',
      disposition: `attachment; filename="${id}.cfreplay"`,
    });
  }

  @Get('keys')
  @Allow('PUBLIC')
  keys(): Promise<KeyList> {
    return keyListOf(this.database);
  }
}
