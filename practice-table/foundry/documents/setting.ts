import type { Data } from "../../store/protocol.ts";
import type { Schema } from "../data/nested-fields.ts";
import { game } from "../state.ts";
import { Document } from "./document.ts";
import { common, link, name, text } from "./schema.ts";

/** The stored value, as JSON text, of a setting of the world or of one user. */
export class Setting extends Document {
  declare key: string;
  declare value: string;
  declare user: string | null;

  static override documentName = "Setting";

  static override defineSchema(): Schema {
    return { ...common("Setting"), key: name(), value: text("null"), user: link("User", { idOnly: true }) };
  }

  override _onCreate(_data: Data, options: Data, userId: string): void {
    this._onUpdate({}, options, userId);
  }

  override _onUpdate(_changed: Data, options: Data, userId: string): void {
    if (this.user === null || this.user === game.userId) game.settings._announce(this.key, options, userId);
  }
}
