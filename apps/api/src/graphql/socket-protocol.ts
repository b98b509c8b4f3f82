import { setTimeout as sleep } from 'node:timers/promises';
import type { Caller } from '@chaosforge/domain/accounts';
import type { RateLimits } from '@chaosforge/domain/limits';
import { overLimit, Refusal } from '@chaosforge/domain/refusals';
import { SECOND_MS, type ChangeBus, type Log } from '@chaosforge/platform';
import {
  getOperationAST,
  GraphQLError,
  locatedError,
  OperationTypeNode,
  parse,
  type DocumentNode,
  type ExecutionArgs,
  type GraphQLFormattedError,
  type GraphQLSchema,
} from 'graphql';
import { CloseCode, makeServer, type Server, type SubscribePayload } from 'graphql-ws';
import type { WebSocket } from 'ws';
import type { GraphqlContext, RequestContextFactory } from '../request-context/request-context.js';
import { bearerTokenIn } from '../request-context/caller.js';
import type { OpenCounts } from '../request-context/open-counts.js';
import { presentError } from './errors.js';
import { admitOperation, QUERY_LIMITS } from './limits.js';
import { subscribeSharing, type Meter } from './shared-events.js';

const SUBSCRIPTIONS_MAX = 20;

/** The close code of a socket that an outage has ended. */
export const TRY_AGAIN_LATER = 1013;

export interface Peer {
  socket: WebSocket;
  caller: Caller;
  /** The size of the message that is being handled. */
  messageBytes: number;
}

interface MeteredContext extends GraphqlContext {
  meter: Meter;
}

interface Parts {
  schema: GraphQLSchema;
  contexts: RequestContextFactory;
  limits: RateLimits;
  counts: OpenCounts;
  changes: ChangeBus;
  log: Log;
}

/** graphql-ws under the same rules as HTTP, and for subscriptions only. */
export function createSocketProtocol(parts: Parts): Server<Peer> {
  const present = ({ socket }: Peer, errors: readonly GraphQLError[]): GraphQLFormattedError[] => {
    const shown = errors.map((error) => presentError(error.toJSON(), error, parts.log));
    // An error would end the subscription. After a closed socket a client subscribes again.
    const outage = shown.some(({ extensions }) => extensions?.reason === 'outage');
    if (outage) socket.close(TRY_AGAIN_LATER, 'UNAVAILABLE');
    return shown;
  };

  return makeServer<Record<string, unknown>, Peer>({
    subscribe: (args) => subscribeSharing(args, (args.contextValue as MeteredContext).meter),

    onConnect(context) {
      const { connectionParams, extra: peer } = context;
      // They may be as large as a message, and would be kept for as long as the socket.
      Object.assign(context, { connectionParams: undefined });
      const token = bearerTokenIn(
        connectionParams?.authorization ?? connectionParams?.Authorization,
      );
      if (token !== undefined) peer.caller.bearerToken = token;
      return followSignIn(parts, peer);
    },

    async onSubscribe({ extra: { caller, messageBytes }, subscriptions }, _id, payload) {
      try {
        await parts.limits.spend('addressRequests', caller.address);
        if (Object.keys(subscriptions).length > SUBSCRIPTIONS_MAX) {
          const message = `A socket may have at most ${SUBSCRIPTIONS_MAX} subscriptions.`;
          throw overLimit('subscriptions', SUBSCRIPTIONS_MAX, message);
        }
        const args = admitSubscription(parts.schema, payload);
        const meter = meterFor(parts, caller, messageBytes);
        const contextValue: MeteredContext = { ctx: parts.contexts.open(caller), meter };
        return { ...args, contextValue };
      } catch (error) {
        if (error instanceof Refusal) return [locatedError(error, undefined)];
        if (error instanceof GraphQLError) return [error];
        throw error;
      }
    },

    onNext: ({ extra: peer }, _id, _payload, _args, { data, errors }) =>
      errors && { data, errors: present(peer, errors) },
    onError: ({ extra: peer }, _id, _payload, errors) => present(peer, errors),
  });
}

/**
 * A subscription keeps its message in memory, so it counts once for each KiB of that. Past the limit
 * on updates it is not ended but held back, and then sends the state that it has missed.
 */
function meterFor({ counts, limits }: Parts, { address }: Caller, messageBytes: number): Meter {
  const isSpent = (): Promise<boolean> =>
    limits.spend('addressUpdates', address).then(
      () => false,
      // Any other fault is the database's, which the execution will meet and tell of.
      (error: unknown) => error instanceof Refusal,
    );
  return {
    release: counts.take('addressSubscriptions', address, Math.ceil(messageBytes / 1024)),
    async turn(signal) {
      while (!signal.aborted && (await isSpent())) {
        await sleep(SECOND_MS, undefined, { signal }).catch(() => undefined);
      }
    },
  };
}

/** Whether the peer may connect. If it is signed in, its socket closes when that ends. */
async function followSignIn(
  { contexts, changes }: Parts,
  { socket, caller }: Peer,
): Promise<boolean> {
  const check = async (): Promise<{ allowed: boolean; playerId?: string }> => {
    try {
      const viewer = await contexts.open(caller).viewer();
      return { allowed: !viewer?.banned, playerId: viewer?.playerId };
    } catch (error) {
      if (error instanceof Refusal) return { allowed: false };
      throw error;
    }
  };
  const { allowed, playerId } = await check();
  if (allowed && playerId && socket.readyState === socket.OPEN) {
    const signOut = (): void => socket.close(CloseCode.Forbidden, 'Signed out');
    const stopListening = changes.on(`credentials:${playerId}`, () => {
      check().then(
        (now) => (now.allowed && now.playerId === playerId) || signOut(),
        () => socket.close(TRY_AGAIN_LATER, 'UNAVAILABLE'),
      );
    });
    socket.once('close', stopListening);
  }
  return allowed;
}

function admitSubscription(schema: GraphQLSchema, payload: SubscribePayload): ExecutionArgs {
  const { operationName, variables } = payload;
  const document = parseQuery(payload.query);
  const operation = getOperationAST(document, operationName);
  if (operation?.operation !== OperationTypeNode.SUBSCRIPTION) {
    throw new Refusal('BAD_REQUEST', 'A socket takes one subscription at a time. POST the rest.');
  }
  admitOperation(schema, document, operation, variables ?? undefined);
  return { schema, document, operationName, variableValues: variables };
}

function parseQuery(query: string): DocumentNode {
  try {
    return parse(query, { maxLexicalTokens: QUERY_LIMITS.tokens });
  } catch (error) {
    if (error instanceof GraphQLError) error.extensions.code = 'GRAPHQL_PARSE_FAILED';
    throw error;
  }
}
