export { AllMessages as default } from '@/i18n/all-messages';
