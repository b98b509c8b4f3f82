import { titledBy } from '@/shell/page-title';

export { Tv as default } from '@/live/tv';

export const generateMetadata = titledBy('guide.tv.title');
