import { ApiError, fetchAndRead, request, type GraphqlError, type Variables } from '@/api/request';

export interface Credential {
  readonly id: string;
  readonly label: string;
  readonly createdAt: string;
  readonly lastUsedAt: string;
  readonly current: boolean;
}

export interface Account {
  readonly devices: readonly Credential[];
  readonly apiTokens: readonly Credential[];
  readonly following: readonly { id: string; name: string; level: number }[];
}

const CREDENTIAL = 'id label createdAt lastUsedAt current';

export const ACCOUNT = `query Account {
  account { devices { ${CREDENTIAL} } apiTokens { ${CREDENTIAL} } following { id name level } }
}`;

/**
 * A mutation as a function of its variables. It gives the value of its one field. `playerId` names
 * someone who has only just signed in, and is not yet the page's player.
 */
function mutation<Value>(
  declared: string,
  field: string,
): (variables?: Variables, playerId?: string) => Promise<Value> {
  const document = `mutation ${declared && `(${declared})`} { value: ${field} }`;
  return async (variables, playerId) => {
    const headers = playerId ? { 'x-player-id': playerId } : undefined;
    return (await request<{ value: Value }>(document, variables, { headers })).value;
  };
}

export const register = mutation<{ recoveryCode: string }>(
  '$name: String!, $password: String!',
  'register(name: $name, password: $password) { recoveryCode }',
);
export const login = mutation<{ player: { id: string } }>(
  '$name: String!, $password: String!',
  'login(name: $name, password: $password) { player { id } }',
);
export const recoverAccount = mutation<{ recoveryCode: string }>(
  '$name: String!, $code: String!, $newPassword: String!',
  'recoverAccount(name: $name, recoveryCode: $code, newPassword: $newPassword) { recoveryCode }',
);
export const logout = mutation('', 'logout');
export const changeName = mutation('$name: String!', 'changeName(name: $name) { id }');
export const changePassword = mutation(
  '$password: String!, $newPassword: String!',
  'changePassword(password: $password, newPassword: $newPassword)',
);
export const renewRecoveryCode = mutation<string>(
  '$password: String!',
  'renewRecoveryCode(password: $password)',
);
export const signOutDevice = mutation('$id: ID!', 'signOutDevice(id: $id)');
export const createApiToken = mutation<{ token: string; credential: { id: string } }>(
  '$label: String!',
  'createApiToken(label: $label) { token credential { id } }',
);
export const revokeApiToken = mutation('$id: ID!', 'revokeApiToken(id: $id)');
export const declareBot = mutation('', 'declareBot { id }');
export const deleteAccount = mutation('$password: String', 'deleteAccount(password: $password)');
export const follow = mutation('$id: ID!', 'follow(playerId: $id) { id }');
export const unfollow = mutation('$id: ID!', 'unfollow(playerId: $id) { id }');

export async function playerExists({ id, name }: { id: string; name: string }): Promise<boolean> {
  const query = 'query ($name: String!) { me { id } player(name: $name) { id } }';
  const found = await request<Record<string, { id: string } | null>>(query, { name });
  return Object.values(found).some((player) => player?.id === id);
}

export async function listApiTokens(): Promise<readonly Credential[]> {
  return (await request<{ account: Account | null }>(ACCOUNT)).account?.apiTokens ?? [];
}

/** Fetched rather than linked, so that a refusal is shown and not saved as the file. */
export function fetchExport(): Promise<Blob> {
  return fetchAndRead('/api/account/export', async (response) => {
    if (response.ok) return response.blob();
    const { errors } = (await response.json()) as { errors: [GraphqlError] };
    throw ApiError.fromGraphql(errors[0]);
  });
}
