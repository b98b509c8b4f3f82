import { OrbStore } from '@chaosforge/domain/hub';
import { found } from '@chaosforge/domain/refusals';
import { Controller, Get, Param, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { Allow } from '../request-context/allow.js';

@Controller('api/orbs')
export class PicturesController {
  constructor(private readonly orbs: OrbStore) {}

  /** Public, since only an orb's owner is told its id, and they may share the link. */
  @Get(':id/picture')
  @Allow('PUBLIC')
  async picture(@Param('id') id: string, @Res() reply: FastifyReply): Promise<void> {
    const orb = await this.orbs.withId(id);
    const picture = found(orb?.picture, 'picture');
    await reply
      .type('image/svg+xml')
      .header('cache-control', 'private, max-age=31536000, immutable')
      .header('content-security-policy', "default-src 'none'; sandbox")
      .send(picture);
  }
}
