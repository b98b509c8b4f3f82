import { ReadMyRole } from '@chaosforge/client/session';
import { useSession } from '@/api/session';
import { useQuery } from '@/api/use-query';

export function useIsStaff(): boolean {
  const { me } = useSession();
  const { data } = useQuery(me ? ReadMyRole : null);
  return Boolean(me && data?.myRole);
}
