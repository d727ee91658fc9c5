import type { Entry, Point } from '../../contract/adventure';
import type { Box } from '../../contract/ground';
import type { AreaId, MapId } from '../../contract/ids';
import { byId } from '../../contract/lookup';
import { Watched } from '../../core/watched';
import { middleOf } from '../../geometry/ground';
import type { App, AppOf } from '../../ui/app';
import type { MapTool } from '../../ui/map-tool';
import { perApp } from '../../ui/per-app';
import { useApp, withRules } from '../../ui/use-game';
import { readingOf } from '../areas/reading';
import { mapRules } from './rules';
import type { Showing } from './rules/fog';
import { mapOf } from './rules/pins';
import type { FogMark } from './rules/state';

/** How the GM is looking at a map: the point in the middle, in percent, and a zoom that is 1 when it all fits. */
export interface Vantage {
  centre: Point;
  zoom: number;
}

/** The tool that is in use until the GM picks another. */
export const DEFAULT_TOOL = 'open-areas';

/** How the GM is working with the maps. */
class MapWorkspace {
  /** The id of the map in view. */
  readonly map: Watched<string | null>;
  /** The id of the tool in use. */
  readonly tool = new Watched(DEFAULT_TOOL);
  /** By map id, so that each map is found as it was left. */
  readonly vantages = new Map<string, Vantage>();
  /** The last part of a map that the GM was taken to. */
  readonly sought = new Watched<Box | null>(null);
  readonly isLarge = new Watched(false);
  readonly isFighting = new Watched(false);
  /** The part of a map that the GM can see, in percent. It reaches past 0 and 100 where the view does. */
  readonly mapInView = new Watched<{ map: MapId; box: Box } | null>(null);
  /** The id of the entry whose pin was last brought into view. */
  soughtOnMap: string | undefined;
  /** A brush stroke in the making, which only the GM sees. */
  readonly wetPaint = new Watched<readonly Omit<FogMark, 'map'>[]>([]);
  /** A pin in the middle of a drag. */
  readonly carriedPin = new Watched<{ area: AreaId; at: Point } | null>(null);
  /** The brush's size, counted from 1, when it is round and when it snaps. */
  readonly brush = new Watched({ round: 3, squares: 1 });
  readonly snapping = new Watched(false);
  /** The area whose ground is outlined on the map. */
  readonly outlined = new Watched<string | null>(null);
  /** The area whose doubtful outline the GM is being asked about, and the act that waits for the answer. */
  readonly asking = new Watched<{ area: AreaId; show: (showing: Showing) => void } | null>(null);
  #toolSetDown: string | null = null;
  #entry: string | undefined;

  constructor(private readonly app: AppOf<typeof mapRules>) {
    const { entry } = readingOf(app);
    this.map = new Watched(app.game.adventure.maps[0]?.id ?? null);
    this.#follow(entry.value);
    entry.watch((opened) => this.#follow(opened));
    this.tool.watch((tool) => {
      this.#toolSetDown = null;
      readingOf(app).staysOnMap = tool !== DEFAULT_TOOL;
    });
    app.game.onAdventureChange(({ maps }) => (this.map.value = (byId(maps, this.map.value) ?? maps[0])?.id ?? null));
  }

  /** Opens an area without taking the GM away from the map. */
  choose(id: string): void {
    this.#entry = id;
    readingOf(this.app).turnTo(id);
  }

  /** Turns to a map, and to a part of it if one is given. */
  lookAt(map: MapId, box: Box | null): void {
    const zoom = box && 100 / Math.max(box.right - box.left, box.bottom - box.top);
    if (box && zoom) this.vantages.set(map, { centre: middleOf(box), zoom });
    this.map.value = map;
    this.sought.value = box;
  }

  /** Takes up a tool for one job, after which `returnTool` goes back to the one in use now. */
  borrowTool(id: string): void {
    const before = this.tool.value;
    this.tool.value = id;
    this.#toolSetDown = before;
  }

  /** False if the tool in use was not borrowed. */
  returnTool(): boolean {
    const before = this.#toolSetDown;
    this.#toolSetDown = null;
    if (before) this.tool.value = before;
    return before !== null;
  }

  /** Turns to the map of a newly opened area. */
  #follow(entry: Entry | undefined): void {
    if (!entry || entry.id === this.#entry) return;
    const { adventure, session } = this.app.game;
    this.#entry = entry.id;
    this.map.value = mapOf(adventure, session.value.prep, entry.id)?.id ?? this.map.value;
  }
}

export const workspaceOf = perApp((app) => new MapWorkspace(withRules(app, mapRules)));

export const useWorkspace = () => workspaceOf(useApp());

export const mapToolsOf = ({ features }: App, place?: MapTool['place']): MapTool[] =>
  features.flatMap(({ mapTools = [] }) => mapTools).filter((tool) => (place ?? tool.place) === tool.place);
