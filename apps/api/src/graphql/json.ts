import { GraphQLScalarType } from 'graphql';

/** Passes values through both ways. Whoever receives one parses it as `unknown`. */
export const JsonScalar = new GraphQLScalarType({
  name: 'JSON',
  description: 'Any JSON value. /api/schemas/ has the shapes of actions and replays.',
});
