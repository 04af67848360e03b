import type { Data } from "../../store/protocol.ts";
import type { EmbeddedCollection } from "../collections/documents.ts";
import { CONST } from "../constants.ts";
import { SchemaField } from "../data/fields.ts";
import { hidden, type ModelContext } from "../data/model.ts";
import type { Schema } from "../data/nested-fields.ts";
import { game } from "../state.ts";
import { Document } from "./document.ts";
import type { RegionDocument } from "./region.ts";
import { flag, listed, number, text } from "./schema.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

interface Point {
  x: number;
  y: number;
}

interface Grid {
  type: number;
  size: number;
  distance: number;
  units: string;
  measurePath(waypoints: Point[]): { distance: number };
}

/** On a square grid a diagonal counts as one step, which is Foundry's default. */
function measurePath(this: Grid, waypoints: Point[]): { distance: number } {
  const cell = (pixels: number): number => Math.floor(pixels / this.size);
  const step = (from: Point, to: Point): number =>
    this.type === CONST.GRID_TYPES.SQUARE
      ? Math.max(Math.abs(cell(to.x) - cell(from.x)), Math.abs(cell(to.y) - cell(from.y)))
      : Math.hypot(to.x - from.x, to.y - from.y) / this.size;
  const spaces = waypoints.reduce((sum, point, index) => sum + step(waypoints[index - 1] ?? point, point), 0);
  return { distance: spaces * this.distance };
}

export class Scene extends Document {
  declare active: boolean;
  declare grid: Grid;
  declare tokens: EmbeddedCollection<TokenDocument>;
  declare regions: EmbeddedCollection<RegionDocument>;
  /** The tokens that the write being applied has moved. */
  declare _moved: Set<TokenDocument>;

  static override documentName = "Scene";

  static override defineSchema(): Schema {
    const { type = 1, distance = 1, units } = game.system.grid ?? {};
    return {
      ...listed("Scene"),
      active: flag(),
      navigation: flag(true),
      width: number(4000),
      height: number(3000),
      padding: number(0.25),
      tokenVision: flag(true),
      grid: new SchemaField({
        type: number(Number(type)),
        size: number(100, { min: 20 }),
        distance: number(Number(distance), { positive: true }),
        units: text(typeof units === "string" ? units : ""),
      }),
    };
  }

  protected override _configure(context: ModelContext): void {
    super._configure(context);
    hidden(this, { _moved: new Set() });
  }

  get isView(): boolean {
    return false;
  }

  override prepareBaseData(): void {
    this.grid.measurePath = measurePath;
  }

  override prepareDerivedData(): void {
    for (const region of this.regions) region._findTokens();
  }

  async activate(): Promise<Document> {
    const updates = game.scenes.map((scene) => ({ _id: scene.id, active: scene === this }));
    await Scene.updateDocuments(updates);
    return this;
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    if (!("active" in data) && !game.scenes.active) this.updateSource({ active: true });
    return super._preCreate(data, options, user);
  }

  _fireRegionEvents(user: User): void {
    const behaviors = this.regions.contents.flatMap((region) => region.behaviors.contents);
    for (const behavior of behaviors) behavior._noticeExits(user);
    for (const behavior of behaviors) behavior._noticeEntries(user);
    this._moved.clear();
  }
}
