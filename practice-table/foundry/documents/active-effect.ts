import { asData, asList } from "../../store/objects.ts";
import type { Data } from "../../store/protocol.ts";
import { AnyField, ArrayField, HTMLField, SchemaField, SetField, StringField } from "../data/fields.ts";
import { TypeDataModel } from "../data/model.ts";
import type { Schema } from "../data/nested-fields.ts";
import { CONFIG, game, session } from "../state.ts";
import { Document } from "./document.ts";
import { CHANGE_TYPES } from "./effect-changes.ts";
import { common, flag, image, name, number, text, typed } from "./schema.ts";

/** v14 only: the base of every effect's `system`. */
export class ActiveEffectTypeDataModel extends TypeDataModel {
  static override defineSchema(): Schema {
    const change = {
      key: text(),
      type: text("add"),
      value: new AnyField(),
      phase: text("initial"),
      priority: number(null),
    };
    return { changes: new ArrayField(new SchemaField(change)) };
  }
}

function generationFields(): Schema {
  if (session.generation >= 14) {
    const expiry = new StringField({ required: true, nullable: true, blank: false });
    const duration = new SchemaField({ value: number(null), units: text("seconds"), expiry, expired: flag() });
    return { duration, showIcon: number(1) };
  }
  const counts = ["seconds", "rounds", "turns", "startTime", "startRound", "startTurn"];
  return {
    changes: new ArrayField(new SchemaField({ key: text(), value: text(), mode: number(2), priority: number(null) })),
    duration: new SchemaField(Object.fromEntries(counts.map((key) => [key, number(null)]))),
  };
}

export class ActiveEffect extends Document {
  declare disabled: boolean;
  declare transfer: boolean;
  declare statuses: Set<string>;

  static override documentName = "ActiveEffect";

  static override defineSchema(): Schema {
    return {
      ...common("ActiveEffect"),
      ...typed("ActiveEffect", "base"),
      ...generationFields(),
      name: name(),
      img: image(),
      description: new HTMLField(),
      disabled: flag(),
      origin: new StringField({ nullable: true, blank: false, initial: null }),
      tint: text("#ffffff"),
      transfer: flag(true),
      statuses: new SetField(name()),
      sort: number(0),
    };
  }

  /** v14 still takes an effect in v13's shape. */
  static override migrateData(source: Data): Data {
    if (session.generation >= 14 && Array.isArray(source.changes)) {
      const changes = asList(source.changes).map((change) => ({ type: CHANGE_TYPES[Number(change.mode)], ...change }));
      source.system = { ...asData(source.system), changes };
      delete source.changes;
    }
    return super.migrateData(source);
  }

  static fromStatusEffect(statusId: string, context: Data = {}): Promise<ActiveEffect> {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) return Promise.reject(new Error(`Invalid status ID "${statusId}" provided to fromStatusEffect`));
    const statuses = [...new Set([statusId, ...(status.statuses ?? [])])];
    const source = { ...status, name: game.i18n.localize(status.name), statuses };
    return Promise.resolve(new this.implementation(source, context) as ActiveEffect);
  }

  get isSuppressed(): boolean {
    return this.system.isSuppressed === true;
  }

  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }

  get target(): Document | null {
    return this.parent?.documentName === "Item" && this.transfer ? this.parent.parent : this.parent;
  }
}
