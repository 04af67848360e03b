import type { Data } from "../../store/protocol.ts";
import type { EmbeddedCollection } from "../collections/documents.ts";
import { CONST } from "../constants.ts";
import { ArrayField, ColorField, ObjectField, SchemaField, SetField, StringField } from "../data/fields.ts";
import { TypeDataModel, hidden, type ModelContext } from "../data/model.ts";
import type { Schema } from "../data/nested-fields.ts";
import { Hooks } from "../hooks.ts";
import { game } from "../state.ts";
import { Document } from "./document.ts";
import type { Scene } from "./scene.ts";
import { common, flag, name, number, text, typed } from "./schema.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

interface Rectangle {
  x: number;
  y: number;
  width: number;
  height: number;
  hole?: boolean;
}

export interface RegionEvent {
  name: string;
  data: { token: TokenDocument; movement: null };
  region: RegionDocument;
  user: User;
}

export class RegionDocument extends Document {
  declare readonly parent: Scene | null;
  declare shapes: Rectangle[];
  declare elevation: { bottom: number | null; top: number | null };
  declare behaviors: EmbeddedCollection<RegionBehavior>;
  declare tokens: Set<TokenDocument>;

  static override documentName = "Region";

  static override defineSchema(): Schema {
    const rectangle = new ObjectField({
      validate: (shape: Data) => shape.type === "rectangle",
      validationError: "must be a rectangle, the only shape that the practice table knows",
    });
    return {
      ...common("Region"),
      name: name(),
      color: new ColorField({ initial: "#888888" }),
      shapes: new ArrayField(rectangle),
      elevation: new SchemaField({ bottom: number(null), top: number(null) }),
      visibility: number(0),
      locked: flag(),
    };
  }

  protected override _configure(context: ModelContext): void {
    super._configure(context);
    hidden(this, { tokens: new Set() });
  }

  testPoint({ x, y, elevation = 0 }: { x: number; y: number; elevation?: number }): boolean {
    if (elevation < (this.elevation.bottom ?? -Infinity) || elevation > (this.elevation.top ?? Infinity)) return false;
    const top = this.shapes.findLast((s) => x >= s.x && x < s.x + s.width && y >= s.y && y < s.y + s.height);
    return top !== undefined && !top.hole;
  }

  /** With no canvas to draw on, a region may have no shape: it then holds the tokens that name it. */
  _findTokens(): void {
    const holds = (token: TokenDocument): boolean =>
      this.shapes.length ? this.testPoint(token.getCenterPoint()) : token._regions.includes(this.id);
    this.tokens = new Set(this.parent?.tokens.filter(holds));
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    this.tokens = new Set();
    for (const behavior of this.behaviors) behavior._noticeExits(game.users.get(userId) ?? game.user);
  }
}

export class RegionBehavior extends Document {
  declare readonly parent: RegionDocument | null;
  declare disabled: boolean;
  /** The tokens that this behaviour has been told are inside. */
  declare _inside: Set<TokenDocument>;

  static override documentName = "RegionBehavior";

  static override defineSchema(): Schema {
    return { ...common("RegionBehavior"), ...typed("RegionBehavior"), name: text(), disabled: flag() };
  }

  protected override _configure(context: ModelContext): void {
    super._configure(context);
    hidden(this, { _inside: new Set() });
  }

  get region(): RegionDocument | null {
    return this.parent;
  }

  get scene(): Scene | null {
    return this.parent?.parent ?? null;
  }

  get active(): boolean {
    return !this.disabled && this.collection?.get(this.id) === this;
  }

  /** With no user, the tokens are noted and nothing fires, as when a world loads. */
  _noticeEntries(user?: User): void {
    for (const token of this.active ? (this.region?.tokens ?? []) : []) {
      if (this._inside.has(token)) continue;
      this._inside.add(token);
      if (!user) continue;
      this._fire(CONST.REGION_EVENTS.TOKEN_ENTER, token, user);
      if (this.scene?._moved.has(token)) this._fire(CONST.REGION_EVENTS.TOKEN_MOVE_IN, token, user);
    }
  }

  _noticeExits(user: User): void {
    for (const token of this._inside) {
      if (this.active && this.region?.tokens.has(token)) continue;
      this._inside.delete(token);
      this._fire(CONST.REGION_EVENTS.TOKEN_EXIT, token, user);
    }
  }

  private _fire(name: string, token: TokenDocument, user: User): void {
    const { system, region } = this;
    if (!(system instanceof RegionBehaviorType) || !region) return;
    const event: RegionEvent = { name, data: { token, movement: null }, region, user };
    const run = async (): Promise<void> => {
      await (system.constructor as typeof RegionBehaviorType).events[name]?.call(system, event);
      if (system.events?.has(name)) await system._handleRegionEvent(event);
    };
    run().catch((error: unknown) => {
      Hooks.onError(`Region event ${name}`, error, { log: "error" });
    });
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    this._noticeExits(game.users.get(userId) ?? game.user);
  }
}

export class RegionBehaviorType extends TypeDataModel {
  declare readonly parent: RegionBehavior | null;
  declare events?: Set<string>;

  static events: Record<string, (event: RegionEvent) => unknown> = {};

  static _createEventsField({ events, initial }: { events?: string[]; initial?: string[] } = {}): SetField {
    const choices = events ?? Object.values(CONST.REGION_EVENTS);
    return new SetField(new StringField({ required: true, choices }), { initial });
  }

  get behavior(): RegionBehavior | null {
    return this.parent;
  }

  get region(): RegionDocument | null {
    return this.parent?.region ?? null;
  }

  get scene(): Scene | null {
    return this.parent?.scene ?? null;
  }

  _handleRegionEvent(event: RegionEvent): Promise<void>;
  _handleRegionEvent(): Promise<void> {
    return Promise.resolve();
  }
}
