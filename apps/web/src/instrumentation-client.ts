// Next runs this file in the browser before any page comes to life.
import { surviveTranslators } from '@/ui/page-translators';
import { guardPresses } from '@/ui/press-guard';

guardPresses();
surviveTranslators();

export { beginPageWait as onRouterTransitionStart } from './shell/page-wait';
