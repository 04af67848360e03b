import { asData } from "../../store/objects.ts";
import type { Data } from "../../store/protocol.ts";
import type { Combat } from "../documents/combat.ts";
import type { Document } from "../documents/document.ts";
import type { Folder } from "../documents/folder.ts";
import type { Scene } from "../documents/scene.ts";
import type { User } from "../documents/user.ts";
import { game } from "../state.ts";
import { deepClone } from "../utils.ts";
import type { CompendiumCollection } from "./compendium.ts";
import { DocumentCollection } from "./documents.ts";

export class WorldCollection<D extends Document = Document> extends DocumentCollection<D> {
  get folders(): Folder[] {
    return game.folders.filter((folder) => folder.type === this.documentName);
  }

  /** Creation data for a copy of a compendium document. */
  fromCompendium(document: Document | Data, options: Data = {}): Data {
    const { clearFolder = false, clearSort = true, clearOwnership = true, keepId = false } = options;
    const original = "_source" in document ? (document as Document) : undefined;
    const data = original?.toObject() ?? deepClone(document as Data);
    if (original?.pack) data._stats = { ...asData(data._stats), compendiumSource: original.uuid };
    if (!keepId) delete data._id;
    if (clearFolder) delete data.folder;
    if (clearSort) delete data.sort;
    if (clearOwnership && "ownership" in data) data.ownership = { default: 0, [game.userId]: 3 };
    return data;
  }

  async importFromCompendium(
    pack: CompendiumCollection,
    id: string,
    changes: Data = {},
    options: Data = {},
  ): Promise<Document | undefined> {
    const document = await pack.getDocument(id);
    if (!document) throw new Error(`${pack.collection} has no document ${id}.`);
    return this.documentClass.create({ ...this.fromCompendium(document, options), ...changes }, options);
  }
}

export class Users extends WorldCollection<User> {
  get current(): User {
    return game.user;
  }

  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }

  get activeGM(): User | null {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }

  /** Among those who pass, the one with the highest role and then the lowest id: the same on every seat. */
  getDesignatedUser(test: (user: User) => boolean): User | null {
    return this.filter(test).sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ?? null;
  }
}

export class Scenes extends WorldCollection<Scene> {
  /** With no canvas, no scene is ever viewed. */
  readonly viewed = undefined;

  get active(): Scene | undefined {
    return this.find((scene) => scene.active);
  }

  get current(): Scene | undefined {
    return this.active;
  }
}

export class Combats extends WorldCollection<Combat> {
  get combats(): Combat[] {
    return this.contents;
  }

  get active(): Combat | undefined {
    return this.contents.findLast((combat) => combat.active);
  }

  get viewed(): Combat | null {
    return this.active ?? this.contents[0] ?? null;
  }
}
