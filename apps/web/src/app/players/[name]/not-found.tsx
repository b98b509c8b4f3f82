export { NoSuchPlayer as default } from '@/profile/no-such-player';
