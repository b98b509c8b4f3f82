import { finished } from 'node:stream';
import type { ApolloServerPlugin, GraphQLRequestListener } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { Refusal } from '@chaosforge/domain/refusals';
import type { Log } from '@chaosforge/platform';
import type { ApolloDriverConfig } from '@nestjs/apollo';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Kind, OperationTypeNode, type OperationDefinitionNode } from 'graphql';
import type { GraphqlContext } from '../request-context/request-context.js';
import { LogBudget } from '../runs/log-budget.js';
import { CompiledQueries } from './compiled-queries.js';
import { presentError } from './errors.js';
import { checkOperation, QUERY_LIMITS } from './limits.js';

const SHAREABLE_FIELDS = new Set(['leaderboard', 'commanders', '__typename']);

export function apolloOptions(log: Log): ApolloDriverConfig {
  return {
    autoSchemaFile: true,
    sortSchema: true,
    introspection: true,
    graphiql: false,
    // It would refuse a plain GET. A GET cannot mutate, and `Callers` drops other origins' cookies.
    csrfPrevention: false,
    persistedQueries: false,
    includeStacktraceInErrorResponses: false,
    autoTransformHttpErrors: false,
    parseOptions: { maxLexicalTokens: QUERY_LIMITS.tokens },
    // `checkOperation` validates, after it has made sure that the query is small enough to.
    dangerouslyDisableValidation: true,
    context: contextOf,
    formatError: (formatted, error) => presentError(formatted, error, log),
    logger: {
      debug: (message) => log.debug(String(message)),
      info: (message) => log.debug(String(message)),
      warn: (message) => log.warn(String(message)),
      error: (message) => log.error(String(message)),
    },
    plugins: [
      operationChecks,
      compiledExecution(log),
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  };
}

function contextOf(
  { ctx }: FastifyRequest,
  reply: FastifyReply,
): GraphqlContext & { logBudget: LogBudget } {
  const logBudget = new LogBudget();
  finished(reply.raw, () => logBudget.release());
  return { ctx, logBudget };
}

const operationChecks: ApolloServerPlugin<GraphqlContext> = {
  requestDidStart: ({ contextValue: { ctx } }) =>
    Promise.resolve({
      didResolveOperation({ schema, document, operation, request, response }) {
        if (!operation) return Promise.resolve();
        if (!asksOnlyForBoards(operation)) ctx.sharing?.forbid();
        try {
          checkOperation(schema, document, operation, request.variables);
          return Promise.resolve();
        } catch (error) {
          if (error instanceof Refusal) response.http.status = error.status;
          throw error;
        }
      },

      didEncounterErrors() {
        ctx.sharing?.forbid();
        return Promise.resolve();
      },
    }),
};

function compiledExecution(log: Log): ApolloServerPlugin<GraphqlContext> {
  const queries = new CompiledQueries();
  const listener: GraphQLRequestListener<GraphqlContext> = {
    async responseForOperation({ schema, document, operation, contextValue, request, response }) {
      const compiled = queries.use(schema, document, operation);
      const result = await compiled?.query(undefined, contextValue, request.variables);
      // With no data, the variables were refused and no resolver ran. Apollo says why.
      if (result?.data === undefined) return null;

      const errors = result.errors?.map(({ message, locations, path, originalError }) =>
        presentError({ message, locations, path }, originalError ?? new Error(message), log),
      );
      if (errors) contextValue.ctx.sharing?.forbid();
      const singleResult = { errors, data: result.data };
      return { http: response.http, body: { kind: 'single', singleResult } };
    },
  };
  return { requestDidStart: () => Promise.resolve(listener) };
}

function asksOnlyForBoards({ operation, selectionSet }: OperationDefinitionNode): boolean {
  return (
    operation === OperationTypeNode.QUERY &&
    selectionSet.selections.every(
      (selection) => selection.kind === Kind.FIELD && SHAREABLE_FIELDS.has(selection.name.value),
    )
  );
}
