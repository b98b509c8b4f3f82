import type { Changes, Log } from '@chaosforge/backend';
import {
  getOperationAST,
  GraphQLError,
  OperationTypeNode,
  parse,
  type DocumentNode,
  type ExecutionArgs,
  type GraphQLFormattedError,
  type GraphQLSchema,
} from 'graphql';
import { CloseCode, makeServer, type Server, type SubscribePayload } from 'graphql-ws';
import type { WebSocket } from 'ws';
import type { CallContext, Calls } from '../calls/call.js';
import { bearerTokenIn, type Caller } from '../calls/caller.js';
import type { RateLimits } from '../calls/rate-limits.js';
import { overLimit, Refusal } from '../refusal.js';
import { presentError } from './errors.js';
import { admitOperation, QUERY_LIMITS } from './limits.js';
import { subscribeSharing } from './shared-events.js';

const SUBSCRIPTIONS_MAX = 20;

/** The close code of a socket that an outage has ended. */
export const TRY_AGAIN_LATER = 1013;

export interface Peer {
  socket: WebSocket;
  caller: Caller;
}

interface Parts {
  schema: GraphQLSchema;
  calls: Calls;
  limits: RateLimits;
  changes: Changes;
  log: Log;
}

/** graphql-ws under the same rules as HTTP, and for subscriptions only. */
export function createSocketProtocol(parts: Parts): Server<Peer> {
  const present = (errors: readonly GraphQLError[]): GraphQLFormattedError[] =>
    errors.map((error) => presentError(error.toJSON(), error, parts.log));

  return makeServer<Record<string, unknown>, Peer>({
    subscribe: subscribeSharing,

    onConnect({ connectionParams, extra: peer }) {
      const token = bearerTokenIn(
        connectionParams?.authorization ?? connectionParams?.Authorization,
      );
      if (token !== undefined) peer.caller.bearerToken = token;
      return followSignIn(parts, peer);
    },

    async onSubscribe({ extra: { caller }, subscriptions }, _id, payload) {
      try {
        await parts.limits.spend('addressRequests', caller.address);
        if (Object.keys(subscriptions).length > SUBSCRIPTIONS_MAX) {
          const message = `A socket may have at most ${SUBSCRIPTIONS_MAX} subscriptions.`;
          throw overLimit('subscriptions', SUBSCRIPTIONS_MAX, message);
        }
        const contextValue: CallContext = { call: parts.calls.open(caller) };
        return { ...admitSubscription(parts.schema, payload), contextValue };
      } catch (error) {
        if (error instanceof GraphQLError) return [error];
        throw error;
      }
    },

    onNext: (_context, _id, _payload, _args, { data, errors }) =>
      errors && { data, errors: present(errors) },
    onError: (_context, _id, _payload, errors) => present(errors),
  });
}

/** Whether the peer may connect. If it is signed in, its socket closes when that ends. */
async function followSignIn({ calls, changes }: Parts, { socket, caller }: Peer): Promise<boolean> {
  const check = async (): Promise<{ allowed: boolean; playerId?: string }> => {
    try {
      const viewer = await calls.open(caller).viewer();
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
