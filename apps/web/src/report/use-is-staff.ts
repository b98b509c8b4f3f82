import { useSession } from '@/api/session';
import { useQuery } from '@/api/use-query';

export function useIsStaff(): boolean {
  const { me } = useSession();
  const { data } = useQuery<{ myRole: string | null }>(me ? 'query MyRole { myRole }' : null);
  return Boolean(me && data?.myRole);
}
