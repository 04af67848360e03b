import { ColorField, HTMLField } from "../data/fields.ts";
import type { Schema } from "../data/nested-fields.ts";
import { game } from "../state.ts";
import { Document } from "./document.ts";
import { common, link, name, number, text } from "./schema.ts";

export class Folder extends Document {
  declare folder: Folder | null;

  static override documentName = "Folder";

  static override defineSchema(): Schema {
    return {
      ...common("Folder"),
      name: name(),
      type: name(),
      description: new HTMLField(),
      folder: link("Folder"),
      sorting: text("a"),
      sort: number(0),
      color: new ColorField(),
    };
  }

  get contents(): Document[] {
    return game.collections.get(this.type)?.filter((document) => document.folder === this) ?? [];
  }

  getSubfolders(recursive = false): Folder[] {
    const children = game.folders.filter((folder) => folder.folder === this);
    return recursive ? children.flatMap((child) => [child, ...child.getSubfolders(true)]) : children;
  }
}
