export { NoSuchRun as default } from '@/theatre/run-page';
