import type { BattleScene } from '../theatre/run-timeline';
import type { Feature } from './features';

/** What has been fought in a feature. */
export interface Fought {
  readonly battles: readonly BattleScene[];
  readonly name?: string;
}

export interface PickedBattle {
  /** Null for the exhibition, which is there on any server. */
  readonly feature: Feature | null;
  readonly name?: string;
  readonly scene: BattleScene;
}

/** A run's last battles have its fullest satchels. */
const RECORDED_BATTLES = 3;

/** Picks one battle after another for the front page, and none twice while there is another. */
export class BattlePicker {
  private readonly shown = new Set<string>();
  private readonly recorded = new Map<string, Fought>();

  constructor(private readonly load: (feature: Feature | null) => Promise<Fought>) {}

  async next(features: readonly Feature[]): Promise<PickedBattle> {
    const picked = await this.firstNew(features);
    if (picked) return picked;
    this.shown.clear();
    const again = await this.firstNew(features);
    if (!again) throw new Error('The exhibition has no battle.');
    return again;
  }

  private async firstNew(features: readonly Feature[]): Promise<PickedBattle | undefined> {
    for (const feature of [...features, null]) {
      const { battles, name } = await this.offerOf(feature);
      for (const scene of battles) {
        const key = `${feature?.id ?? ''}/${scene.state.floor}`;
        if (this.shown.has(key)) continue;
        this.shown.add(key);
        return { feature, name, scene };
      }
    }
    return undefined;
  }

  /** A live feature offers its newest battle. One that cannot be read offers none. */
  private async offerOf(feature: Feature | null): Promise<Fought> {
    const live = feature?.reason === 'live';
    const id = feature?.id ?? '';
    const fought = this.recorded.get(id) ?? (await this.load(feature).catch(() => undefined));
    if (!fought) return { battles: [] };
    const offer = { ...fought, battles: fought.battles.slice(live ? -1 : -RECORDED_BATTLES) };
    if (!live) this.recorded.set(id, offer);
    return offer;
  }
}
