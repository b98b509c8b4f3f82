export { ChannelMessages as default } from '@/live/channel-messages';
