import { ReplayStore } from '@chaosforge/domain/runs';
import { Controller, Get, Param, Req, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { sendJsonFile } from '../http/json-files.js';
import { Allow } from '../request-context/allow.js';

@Controller('api')
export class ReplaysController {
  constructor(private readonly replays: ReplayStore) {}

  @Get('runs/:id/replay')
  @Allow('PUBLIC')
  async replay(
    @Req() { ctx }: FastifyRequest,
    @Param('id') id: string,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const { replay, staffOnly } = await this.replays.replay(id, () => ctx.isStaff());
    const caching = staffOnly ? 'private' : 'brief';
    sendJsonFile(reply, replay, { caching, name: `${id}.cfreplay` });
  }

  /** A list even a minute old could lack the key of a new receipt, or a revocation. */
  @Get('keys')
  @Allow('PUBLIC')
  async keys(@Res() reply: FastifyReply): Promise<void> {
    sendJsonFile(reply, await this.replays.keys(), { caching: 'revalidated' });
  }
}
