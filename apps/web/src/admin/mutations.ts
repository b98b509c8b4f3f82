interface Mutation {
  readonly field: string;
  /** Each argument's type, but for the reason, which they all take. */
  readonly takes: Readonly<Record<string, string>>;
  readonly gives?: string;
}

const onId = (field: string): Mutation => ({ field, takes: { id: 'ID!' } });
const bulkJob: Mutation = {
  field: 'startBulkJob',
  takes: { kind: 'BulkJobKind!', since: 'DateTime' },
  gives: '{ id }',
};
const season: Mutation = {
  field: 'scheduleSeason',
  takes: { from: 'String!', until: 'String', name: 'String' },
};

/** The names of the audit log, and a few more where one mutation has two buttons. */
const MUTATIONS = {
  SET_ROLE: { field: 'setRole', takes: { id: 'ID!', role: 'Role' } },
  DISMISS_REPORT: onId('dismissReport'),
  DISQUALIFY: onId('disqualifyRun'),
  RESTORE: onId('restoreRun'),
  BAN: onId('banPlayer'),
  UNBAN: onId('unbanPlayer'),
  RENAME: { field: 'renamePlayer', takes: { id: 'ID!', name: 'String' }, gives: '{ id }' },
  REMOVE_POEM: onId('removePoem'),
  RETRY: { field: 'retryRuns', takes: { id: 'ID!' } },
  RETRY_ALL: { field: 'retryRuns', takes: {} },
  SCHEDULE_SEASON: season,
  EDIT_SEASON: season,
  CANCEL_SEASON: { field: 'cancelSeason', takes: { from: 'String!' } },
  CREATE_EVENT: {
    field: 'createEvent',
    takes: { title: 'String!', gold: 'Int!', startsAt: 'DateTime', endsAt: 'DateTime!' },
    gives: '{ id }',
  },
  END_EVENT: onId('endEvent'),
  CREATE_COUPON: {
    field: 'createCoupon',
    takes: { code: 'String', gold: 'Int!', usesMax: 'Int', expiresAt: 'DateTime' },
    gives: '{ code }',
  },
  END_COUPON: { field: 'endCoupon', takes: { code: 'String!' } },
  REVERIFY: bulkJob,
  REBUILD: bulkJob,
  CANCEL_JOB: onId('cancelBulkJob'),
} satisfies Record<string, Mutation>;

export type ActionName = keyof typeof MUTATIONS;

export function mutationOf(name: ActionName): string {
  const { field, takes, gives = '' }: Mutation = MUTATIONS[name];
  const types = Object.entries({ ...takes, reason: 'String!' });
  const declared = types.map(([argument, type]) => `$${argument}: ${type}`).join(', ');
  const passed = types.map(([argument]) => `${argument}: $${argument}`).join(', ');
  return `mutation (${declared}) { result: ${field}(${passed}) ${gives} }`;
}
