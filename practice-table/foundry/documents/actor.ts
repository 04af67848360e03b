import { asData } from "../../store/objects.ts";
import type { Data } from "../../store/protocol.ts";
import type { EmbeddedCollection } from "../collections/documents.ts";
import { CONST } from "../constants.ts";
import { EmbeddedDataField } from "../data/fields.ts";
import { hidden, type ModelContext } from "../data/model.ts";
import type { Schema } from "../data/nested-fields.ts";
import { Hooks } from "../hooks.ts";
import { CONFIG, game, getDocumentClass, session } from "../state.ts";
import { expandObject, getProperty, mergeObject } from "../utils.ts";
import type { ActiveEffect } from "./active-effect.ts";
import { Document } from "./document.ts";
import { applyChanges } from "./effect-changes.ts";
import type { Item } from "./item.ts";
import { image, listed, typed } from "./schema.ts";
import { PrototypeToken, type TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

export class Actor extends Document {
  declare img: string;
  declare items: EmbeddedCollection<Item>;
  declare effects: EmbeddedCollection<ActiveEffect>;
  declare prototypeToken: PrototypeToken;
  declare statuses: Set<string>;
  declare overrides: Data;

  static override documentName = "Actor";
  static DEFAULT_ICON = CONST.DEFAULT_TOKEN;

  static override defineSchema(): Schema {
    return {
      ...listed("Actor"),
      ...typed("Actor"),
      img: image((source) => (this.implementation as typeof Actor).getDefaultArtwork(source).img),
      prototypeToken: new EmbeddedDataField(PrototypeToken),
    };
  }

  static getDefaultArtwork(source: Data): { img: string; texture: { src: string } };
  static getDefaultArtwork(): { img: string; texture: { src: string } } {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  protected override _configure(context: ModelContext): void {
    super._configure(context);
    hidden(this, { statuses: new Set(), overrides: {} });
  }

  get isToken(): boolean {
    return this.parent !== null;
  }

  get token(): TokenDocument | null {
    return this.parent as TokenDocument | null;
  }

  get itemTypes(): Record<string, Item[]> {
    return this.items.documentsByType;
  }

  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }

  get inCombat(): boolean {
    return Boolean(game.combat?.getCombatantsByActor(this).length);
  }

  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    for (const item of this.items) yield* item.effects.filter((effect) => effect.transfer);
  }

  override prepareData(): void {
    super.prepareData();
    if (session.generation >= 14) this.applyActiveEffects("final");
  }

  /** On v14 a subclass that skips this keeps stale statuses. */
  override prepareBaseData(): void {
    if (session.generation >= 14) this._clearEffects();
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    if (session.generation >= 14) this.applyActiveEffects("initial");
    else this.applyActiveEffects();
  }

  private _clearEffects(): void {
    this.statuses.clear();
    this.overrides = {};
  }

  applyActiveEffects(phase?: string): void {
    if (session.generation < 14) this._clearEffects();
    const effects = this.appliedEffects;
    for (const effect of effects) for (const status of effect.statuses) this.statuses.add(status);
    this.overrides = mergeObject(this.overrides, applyChanges(this, effects, phase ?? "initial"));
  }

  getRollData(): Data {
    return this.system;
  }

  getDependentTokens({ linked = false } = {}): TokenDocument[] {
    if (this.token) return [this.token];
    const tokens = this.pack ? [] : game.scenes.contents.flatMap((scene) => scene.tokens.contents);
    return tokens.filter((token) => token.actorId === this.id && (!linked || token.actorLink));
  }

  /** Foundry looks on the canvas, and there is none. */
  getActiveTokens(): TokenDocument[] {
    return [];
  }

  getTokenDocument(data: Data = {}, context: Data = {}): Promise<Document> {
    const source = mergeObject({ ...this.prototypeToken.toObject(), actorId: this.id }, data);
    return Promise.resolve(new (getDocumentClass("Token"))(source, context));
  }

  async toggleStatusEffect(
    id: string,
    { active, overlay }: { active?: boolean; overlay?: boolean } = {},
  ): Promise<unknown> {
    const status = CONFIG.statusEffects.find((candidate) => candidate.id === id);
    if (!status) throw new Error(`Invalid status ID "${id}" provided to Actor#toggleStatusEffect`);
    const existing = this.effects.filter((effect) =>
      status._id ? effect.id === status._id : effect.statuses.size === 1 && effect.statuses.has(id),
    );
    if (existing.length) {
      const ids = existing.map((effect) => effect.id);
      if (!active) await this.deleteEmbeddedDocuments("ActiveEffect", ids);
      return Boolean(active);
    }
    if (active === false) return undefined;
    const effectClass = getDocumentClass("ActiveEffect") as typeof ActiveEffect;
    const effect = await effectClass.fromStatusEffect(id);
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return effectClass.create(effect, { parent: this, keepId: true });
  }

  async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true): Promise<unknown> {
    const target = getProperty(this.system, attribute);
    const current = Number(isBar ? asData(target).value : target);
    const next = isDelta ? current + value : value;
    if (next === current) return this;
    const updates = isBar
      ? { [`system.${attribute}.value`]: Math.min(Number(asData(target).max), Math.max(0, next)) }
      : { [`system.${attribute}`]: next };
    const allowed = Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this);
    return allowed ? this.update(updates) : this;
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const token = this.prototypeToken._source;
    const isDefault = asData(token.texture).src === CONST.DEFAULT_TOKEN;
    this.updateSource({
      prototypeToken: expandObject({ name: token.name || this.name, "texture.src": isDefault ? this.img : undefined }),
    });
    return undefined;
  }
}
