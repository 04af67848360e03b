import type { Data } from "../../store/protocol.ts";
import type { EmbeddedCollection } from "../collections/documents.ts";
import type { Schema } from "../data/nested-fields.ts";
import type { ActiveEffect } from "./active-effect.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import { image, listed, typed } from "./schema.ts";

export class Item extends Document {
  declare img: string;
  declare sort: number;
  declare effects: EmbeddedCollection<ActiveEffect>;

  static override documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  static override defineSchema(): Schema {
    const img = image((source) => (this.implementation as typeof Item).getDefaultArtwork(source).img);
    return { ...listed("Item"), ...typed("Item"), img };
  }

  static getDefaultArtwork(source: Data): { img: string };
  static getDefaultArtwork(): { img: string } {
    return { img: this.DEFAULT_ICON };
  }

  get actor(): Actor | null {
    return this.parent as Actor | null;
  }

  get isOwned(): boolean {
    return this.isEmbedded;
  }

  getRollData(): Data {
    return this.system;
  }
}
