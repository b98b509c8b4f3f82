import { OrbRow } from '@chaosforge/domain/hub';
import { found } from '@chaosforge/domain/refusals';
import { isId } from '@chaosforge/platform';
import { Controller, Get, Param, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { DataSource } from 'typeorm';
import { Allow } from '../request-context/allow.js';

@Controller('api/orbs')
export class PicturesController {
  constructor(private readonly database: DataSource) {}

  /** Only its owner is told an orb's address, and may pass it on. */
  @Get(':id/picture')
  @Allow('PUBLIC')
  async picture(@Param('id') id: string, @Res() reply: FastifyReply): Promise<void> {
    const orb = isId(id) ? await this.database.manager.findOneBy(OrbRow, { id }) : null;
    const picture = found(orb?.picture, 'picture');
    await reply
      .type('image/svg+xml')
      .header('cache-control', 'private, max-age=31536000, immutable')
      .header('content-security-policy', "default-src 'none'; sandbox")
      .send(picture);
  }
}
