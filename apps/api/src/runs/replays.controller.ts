import { finished } from 'node:stream';
import { ReplayStore } from '@chaosforge/domain/runs';
import type { KeyList } from '@chaosforge/replay';
import { Controller, Get, Param, Req, Res, StreamableFile } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Allow } from '../request-context/allow.js';
import { HeldBytes } from '../held-bytes.js';

@Controller('api')
export class ReplaysController {
  constructor(private readonly replays: ReplayStore) {}

  @Get('runs/:id/replay')
  @Allow('PUBLIC')
  async replay(
    @Req() { ctx }: FastifyRequest,
    @Param('id') id: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<StreamableFile> {
    const replay = await this.replays.replay(id, () => ctx.isStaff());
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
    return this.replays.keys();
  }
}
