import { INTERNAL_ERROR, notFound, overLimit, Refusal } from '@chaosforge/domain/refusals';
import { Log, metrics } from '@chaosforge/platform';
import { Catch, HttpException, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { shownRefusal } from '../shown-refusal.js';
import { REQUEST_BYTES_MAX, sendRefusal } from './server.js';

/** Answers every error that arises outside GraphQL's own execution. */
@Catch()
export class ErrorFilter implements ExceptionFilter {
  constructor(private readonly log: Log) {}

  catch(error: unknown, host: ArgumentsHost): void {
    if (host.getType() !== 'http') throw error;
    const reply = host.switchToHttp().getResponse<FastifyReply>();
    const status = statusOf(error);
    const refusal = shownRefusal(error, this.log);
    if (refusal) {
      sendRefusal(reply, refusal);
    } else if (error instanceof Error && status < 500) {
      sendRefusal(reply, refusalFor(status, error), status);
    } else {
      const { id: requestId, routeOptions } = reply.request;
      this.log.error({ err: error, requestId, route: routeOptions.url }, 'request failed');
      metrics.apiErrors.inc(INTERNAL_ERROR.extensions);
      void reply.status(500).send({ errors: [INTERNAL_ERROR] });
    }
  }
}

function statusOf(error: unknown): number {
  if (error instanceof HttpException) return error.getStatus();
  const stated = error instanceof Error && 'statusCode' in error ? error.statusCode : undefined;
  return typeof stated === 'number' ? stated : 500;
}

function refusalFor(status: number, { message }: Error): Refusal {
  switch (status) {
    case 404:
      return notFound('route');
    case 413:
      return overLimit(
        'requestBytes',
        REQUEST_BYTES_MAX,
        `A request may hold at most ${REQUEST_BYTES_MAX / 1024} KiB.`,
      );
    case 415:
      return new Refusal('BAD_REQUEST', 'The content type must be application/json.');
    default:
      return new Refusal('BAD_REQUEST', message);
  }
}
