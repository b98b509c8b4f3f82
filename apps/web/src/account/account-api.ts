import { readJson } from '@chaosforge/client';
import { FindPlayerIds, ReadAccount, RenewRecoveryCode } from '@chaosforge/client/account';
import type { CredentialFragment } from '@chaosforge/client/account';
import { fetchAndRead, request } from '@/api/request';

/** `playerId` names someone who has only just signed in, and is not yet the page's player. */
export async function renewRecoveryCode(password: string, playerId?: string): Promise<string> {
  const headers = playerId ? { 'x-player-id': playerId } : undefined;
  return (await request(RenewRecoveryCode, { password }, { headers })).recoveryCode;
}

export async function playerExists({ id, name }: { id: string; name: string }): Promise<boolean> {
  const { me, player } = await request(FindPlayerIds, { name });
  return me?.id === id || player?.id === id;
}

export async function listApiTokens(): Promise<readonly CredentialFragment[]> {
  return (await request(ReadAccount)).account?.apiTokens ?? [];
}

/** Fetched rather than linked, so that a refusal is shown and not saved as the file. */
export function fetchExport(): Promise<Blob> {
  return fetchAndRead('/api/account/export', async (response) => {
    // For a refusal, this throws the error in its body.
    if (!response.ok) await readJson(response);
    return response.blob();
  });
}
