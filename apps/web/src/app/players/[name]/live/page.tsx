export {
  FollowedPlayer as default,
  followMetadata as generateMetadata,
} from '@/live/followed-player';
