import { RatingStore } from '@chaosforge/domain/ratings';
import { Module } from '@nestjs/common';
import { PlayerRatingResolver, RacerRatingResolver, RatingResolver } from './ratings.resolver.js';

@Module({ providers: [PlayerRatingResolver, RacerRatingResolver, RatingResolver, RatingStore] })
export class RatingsModule {}
