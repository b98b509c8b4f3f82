import { titledBy } from '@/shell/page-title';

export { Credits as default } from '@/credits/credits';

export const generateMetadata = titledBy('credits.title');
