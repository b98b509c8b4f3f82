export { RatingStore, type ShownChange, type ShownRating } from './rating-store.js';
export { ratingEqualsRebuild } from './rebuild-rating.js';
