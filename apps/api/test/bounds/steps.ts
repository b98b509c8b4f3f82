import { eventually } from '@chaosforge/domain/testing';
import { schema, selectionOf } from '../access/selection.js';

/** The kind of each operation, by its name. */
export const OPERATIONS = new Map(
  ['query', 'mutation', 'subscription'].flatMap((kind) =>
    Object.keys(schema.getRootType(kind).getFields()).map((name) => [name, kind]),
  ),
);

/**
 * One call of an operation, a route or a chore. `args` may be a function of the world. Options:
 *
 * - `as`: who calls. By default it is the veteran.
 * - `select`: the fields. By default, all that the operation leads to.
 * - `refused`: the code that it must be refused with.
 * - `before`, `then`: prepare the world, and follow up on the answer.
 * - `rowsMax`, `statementsMax`: a larger bound than the usual one, for work of a fixed size.
 * - `inBatches`: it may go through a whole table, so only each statement is bounded.
 * - `readsNothing`: it needs no table.
 */
export function step(name, args = '', options = {}) {
  const detail = typeof args === 'string' ? args : '';
  return { name, args, title: `${name} ${options.about ?? detail}`.trim(), ...options };
}

export async function perform(step, world) {
  const { name, as = 'veteran', then } = step;
  const args = typeof step.args === 'function' ? step.args(world) : step.args;
  if (name === 'gauges') return world.server.health.measure();
  if (name in world.chores) return world.chores[name]();
  if (!OPERATIONS.has(name)) {
    const response = await world[as].get(name.replace('GET ', '').replace(':id', args));
    const text = await response.text();
    expect(response.status).toBe(200);
    return then?.(text, world);
  }

  const kind = OPERATIONS.get(name);
  const { select = selectionOf(schema.getRootType(kind).getFields()[name].type) } = step;
  const document = `${kind} { ${name}${args && `(${args})`} ${select} }`;
  const socket = kind === 'subscription' && world[as].subscribe(document);
  const { data, errors } = await (socket ? socket.next() : world[as].send(document));
  if (socket) await socket.close();
  expect(errors?.[0].extensions.code).toBe(step.refused);
  return then?.(data?.[name], world);
}

export const untilJudged = ({ id }, { veteran }) =>
  eventually(async () => {
    const { run } = await veteran.ask(`{ run(id: "${id}") { status } }`);
    return run.status === 'VERIFIED';
  });
