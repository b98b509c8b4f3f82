import { STATUS_CODES, type IncomingMessage, type Server as HttpServer } from 'node:http';
import type { Duplex } from 'node:stream';
import type { Caller } from '@chaosforge/domain/accounts';
import { RateLimits } from '@chaosforge/domain/limits';
import { INTERNAL_ERROR, notFound } from '@chaosforge/domain/refusals';
import { ChangeBus, Log, metrics, SECOND_MS } from '@chaosforge/platform';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import { GraphQLSchemaHost } from '@nestjs/graphql';
import { CloseCode, handleProtocols, type Server } from 'graphql-ws';
import { WebSocketServer, type WebSocket } from 'ws';
import { RequestContextFactory } from '../request-context/request-context.js';
import { Callers } from '../request-context/caller.js';
import { ConcurrencyLimits } from '../request-context/concurrency-limits.js';
import { HeldBytes } from '../held-bytes.js';
import { REQUEST_BYTES_MAX } from '../http/server.js';
import { shownRefusal } from '../shown-refusal.js';
import { createSocketProtocol, TRY_AGAIN_LATER, type SocketClient } from './socket-protocol.js';

const PING_INTERVAL_MS = 20 * SECOND_MS;
const CLOSE_GRACE_MS = SECOND_MS;
const GOING_AWAY = 1001;

// Room for the longest log with all of its keys.
const UNSENT_BYTES_MAX = 4 * 1024 * 1024;

/** Accepts WebSockets on `/graphql`, keeps them alive, and hands their messages to graphql-ws. */
@Injectable()
export class Sockets implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly server = new WebSocketServer({
    noServer: true,
    maxPayload: REQUEST_BYTES_MAX,
    handleProtocols,
  });
  private readonly awaitingPong = new WeakSet<WebSocket>();
  private pinging?: NodeJS.Timeout;

  constructor(
    private readonly adapterHost: HttpAdapterHost,
    private readonly schemaHost: GraphQLSchemaHost,
    private readonly callers: Callers,
    private readonly contexts: RequestContextFactory,
    private readonly limits: RateLimits,
    private readonly concurrency: ConcurrencyLimits,
    private readonly changes: ChangeBus,
    private readonly log: Log,
  ) {}

  onApplicationBootstrap(): void {
    const { contexts, limits, concurrency, changes, log } = this;
    const { schema } = this.schemaHost;
    const protocol = createSocketProtocol({ schema, contexts, limits, concurrency, changes, log });

    const http = this.adapterHost.httpAdapter.getHttpServer() as HttpServer;
    http.on('upgrade', (request, stream, head) => {
      stream.on('error', () => stream.destroy());
      this.checkUpgrade(request, stream).then(
        (caller) =>
          this.server.handleUpgrade(request, stream, head, (socket) =>
            this.serve(protocol, socket, caller),
          ),
        (error: unknown) => this.refuseUpgrade(stream, error),
      );
    });
    this.pinging = setInterval(() => this.ping(), PING_INTERVAL_MS);
  }

  async onModuleDestroy(): Promise<void> {
    clearInterval(this.pinging);
    for (const socket of this.server.clients) {
      socket.close(GOING_AWAY, 'The server is stopping');
      setTimeout(() => socket.terminate(), CLOSE_GRACE_MS).unref();
    }
    await new Promise((resolve) => this.server.close(resolve));
  }

  private async checkUpgrade(request: IncomingMessage, stream: Duplex): Promise<Caller> {
    if (request.url?.split('?')[0] !== '/graphql') throw notFound('socket');
    const caller = this.callers.of(request);
    const release = this.concurrency.take('addressSockets', caller.address);
    stream.once('close', release);
    await this.limits.spend('addressRequests', caller.address);
    return caller;
  }

  private refuseUpgrade(stream: Duplex, error: unknown): void {
    const refusal = shownRefusal(error, this.log);
    if (!refusal) this.log.error({ err: error }, 'socket failed');
    const status = refusal?.status ?? 500;
    const body = JSON.stringify({ errors: [refusal ?? INTERNAL_ERROR] });
    const head = [
      `HTTP/1.1 ${status} ${STATUS_CODES[status] ?? ''}`,
      'connection: close',
      'content-type: application/json',
      `content-length: ${Buffer.byteLength(body)}`,
    ];
    stream.end(`${head.join('\r\n')}\r\n\r\n${body}`, () => stream.destroy());
  }

  // graphql-ws's own adapter would print a client's oversized message as a fault of the server.
  private serve(protocol: Server<SocketClient>, socket: WebSocket, caller: Caller): void {
    const unsent = new HeldBytes();
    const client: SocketClient = {
      socket,
      caller,
      messageBytes: 0,
      send: (message) => send(socket, message, unsent),
    };
    const fail = (err: unknown): void => {
      if (shownRefusal(err, this.log)) {
        socket.close(TRY_AGAIN_LATER, 'UNAVAILABLE');
        return;
      }
      this.log.error({ err }, 'socket failed');
      socket.close(CloseCode.InternalServerError, 'Internal server error');
    };
    const closed = protocol.opened(
      {
        protocol: socket.protocol,
        send: client.send,
        close: (code, reason) => socket.close(code, reason),
        onMessage: (receive) =>
          socket.on('message', (data: Buffer) => {
            client.messageBytes = data.length;
            receive(data.toString()).catch(fail);
          }),
      },
      client,
    );
    socket.on('pong', () => this.awaitingPong.delete(socket));
    socket.on('error', (err) => this.log.debug({ err }, 'socket refused'));
    metrics.openSockets.inc();
    socket.once('close', (code, reason) => {
      metrics.openSockets.dec();
      unsent.release();
      closed(code, reason.toString()).catch(fail);
    });
  }

  private ping(): void {
    for (const socket of this.server.clients) {
      if (this.awaitingPong.has(socket)) socket.terminate();
      else socket.ping();
      this.awaitingPong.add(socket);
    }
  }
}

/**
 * Waiting for the write holds a slow client's subscription back. A client that is far behind is
 * dropped, and sooner when the process is holding many unsent bytes.
 */
function send(socket: WebSocket, message: string | Buffer, unsent: HeldBytes): Promise<void> {
  return new Promise((resolve) => {
    socket.send(message, { binary: false }, () => {
      unsent.tryHold(socket.bufferedAmount);
      resolve();
    });
    const waiting = socket.bufferedAmount;
    if (waiting > UNSENT_BYTES_MAX || !unsent.tryHold(waiting)) socket.terminate();
  });
}
