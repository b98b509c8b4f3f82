import { jest } from '@jest/globals';
import pg from 'pg';

/** Has PostgreSQL tell each client the plan of every statement that it ran, inside functions too. */
export const EXPLAINING = {
  session_preload_libraries: 'auto_explain',
  'auto_explain.log_min_duration': 0,
  'auto_explain.log_level': 'notice',
  'auto_explain.log_format': 'json',
  'auto_explain.log_analyze': 'on',
  'auto_explain.log_buffers': 'on',
  'auto_explain.log_timing': 'off',
  'auto_explain.log_nested_statements': 'on',
};

const nodesOf = (node) => [node, ...(node.Plans ?? []).flatMap(nodesOf)];

function rowsReadBy(node) {
  const passedOver =
    (node['Rows Removed by Filter'] ?? 0) + (node['Rows Removed by Index Recheck'] ?? 0);
  return (node['Actual Rows'] + passedOver) * node['Actual Loops'];
}

/** What the statements of a task really read of these tables, on all connections of this process. */
export async function readingsOf(tables, task) {
  const readings = [];
  const { emit } = pg.Client.prototype;
  const spy = jest.spyOn(pg.Client.prototype, 'emit').mockImplementation(function (...event) {
    const [name, notice] = event;
    if (name === 'notice' && notice.message.startsWith('duration:')) {
      const explained = JSON.parse(notice.message.slice(notice.message.indexOf('{')));
      const { Plan: plan } = explained;
      const touching = nodesOf(plan).filter((node) => tables.has(node['Relation Name']));
      const scans = touching.filter((node) => node['Node Type'].endsWith('Scan'));
      // A statement that was only explained has read nothing.
      if (touching.length > 0 && 'Actual Rows' in plan) {
        readings.push({
          statement: explained['Query Text'].replace(/\s+/g, ' '),
          nested: notice.where !== undefined,
          rows: scans.reduce((sum, node) => sum + rowsReadBy(node), 0),
          buffers: plan['Shared Hit Blocks'] + plan['Shared Read Blocks'],
          scans: scans
            .filter((node) => node['Actual Loops'] > 0)
            .map(
              (node) =>
                `${node['Node Type']} of ${node['Index Name'] ?? node['Relation Name']}: ${rowsReadBy(node)}`,
            ),
        });
      }
    }
    return emit.apply(this, event);
  });
  try {
    await task();
  } finally {
    spy.mockRestore();
  }
  return readings;
}
