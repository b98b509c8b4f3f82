import type { ReactNode } from 'react';
import { FramePage, type FrameRoute } from '@/broadcast/frame-page';

export { frameMetadata as generateMetadata } from '@/broadcast/frame-page';

export default function Page({ params }: FrameRoute): ReactNode {
  return <FramePage params={params} view="broadcast" />;
}
