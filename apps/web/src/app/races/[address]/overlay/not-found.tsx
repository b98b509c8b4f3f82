export { NoSuchFramedRace as default } from '@/race/no-such-race';
