import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { actionJsonSchema, raceRecordJsonSchema, replayJsonSchema } from '@chaosforge/replay';
import { stateJsonSchema } from '@chaosforge/replay/view';
import { Controller, Get, Headers, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { sendJsonFile } from '../http/json-files.js';
import { Allow } from '../request-context/allow.js';

const FIRST_QUERY = `# The top left button lists every field.
query TopTen {
  leaderboard(chapter: 1, league: BOT) {
    total
    entries(first: 10) {
      nodes {
        rank
        player { name }
        run { replayUrl result { score } }
      }
    }
  }
}
`;

// The page carries all of its own code, and may talk to this server alone.
const EXPLORER_POLICY = [
  `default-src 'self' data: blob: 'unsafe-inline'`,
  `connect-src 'self'`,
  `frame-ancestors 'none'`,
].join('; ');

/** What the author of a bot needs. */
@Controller('api')
export class DocsController {
  private gzippedExplorer?: Promise<Buffer>;

  @Get('schemas/action.json')
  @Allow('PUBLIC')
  actionSchema(@Res() reply: FastifyReply): void {
    sendJsonFile(reply, actionJsonSchema(), { caching: 'brief' });
  }

  @Get('schemas/state.json')
  @Allow('PUBLIC')
  stateSchema(@Res() reply: FastifyReply): void {
    sendJsonFile(reply, stateJsonSchema(), { caching: 'brief' });
  }

  @Get('schemas/replay.json')
  @Allow('PUBLIC')
  replaySchema(@Res() reply: FastifyReply): void {
    sendJsonFile(reply, replayJsonSchema(), { caching: 'brief' });
  }

  @Get('schemas/replay-1.json')
  @Allow('PUBLIC')
  replayFormat1Schema(@Res() reply: FastifyReply): void {
    sendJsonFile(reply, replayJsonSchema(1), { caching: 'brief' });
  }

  @Get('schemas/replay-2.json')
  @Allow('PUBLIC')
  replayFormat2Schema(@Res() reply: FastifyReply): void {
    sendJsonFile(reply, replayJsonSchema(2), { caching: 'brief' });
  }

  @Get('schemas/race-record.json')
  @Allow('PUBLIC')
  raceRecordSchema(@Res() reply: FastifyReply): void {
    sendJsonFile(reply, raceRecordJsonSchema(), { caching: 'brief' });
  }

  @Get('explorer')
  @Allow('PUBLIC')
  async explorer(
    @Res({ passthrough: true }) reply: FastifyReply,
    @Headers('accept-encoding') encodings = '',
  ): Promise<Buffer> {
    const page = await (this.gzippedExplorer ??= renderExplorer());
    void reply.headers({
      'content-type': 'text/html; charset=utf-8',
      'content-security-policy': EXPLORER_POLICY,
      'cache-control': 'public, max-age=86400',
      vary: 'accept-encoding',
    });
    if (!encodings.includes('gzip')) return promisify(gunzip)(page);
    void reply.header('content-encoding', 'gzip');
    return page;
  }
}

/** GraphiQL is several megabytes, so it is loaded only if somebody asks. */
async function renderExplorer(): Promise<Buffer> {
  const { renderGraphiQL } = await import('@graphql-yoga/render-graphiql');
  const page = renderGraphiQL({
    title: 'Chaosforge API',
    endpoint: '/graphql',
    subscriptionsProtocol: 'WS',
    defaultQuery: FIRST_QUERY,
  });
  return promisify(gzip)(page);
}
