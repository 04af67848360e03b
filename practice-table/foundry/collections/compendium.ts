import { asList } from "../../store/objects.ts";
import type { Data, PackManifest } from "../../store/protocol.ts";
import { OWNERSHIP_LEVELS, levelOf } from "../constants.ts";
import type { Document } from "../documents/document.ts";
import type { User } from "../documents/user.ts";
import { request } from "../socket.ts";
import { game } from "../state.ts";
import { getProperty, setProperty } from "../utils.ts";
import { Collection } from "./collection.ts";
import { DocumentCollection } from "./documents.ts";

export interface IndexEntry extends Data {
  _id: string;
  uuid: string;
  name: string;
  img?: string;
  type?: string;
}

/** One of the system's packs: locked, indexed from the start, its documents fetched when asked for. */
export class CompendiumCollection extends DocumentCollection {
  readonly metadata: PackManifest & { id: string; packageType: string; packageName: string; system: string };
  readonly index = new Collection<IndexEntry>();
  readonly locked = true;

  constructor(manifest: PackManifest, index: Data[]) {
    super(manifest.type);
    const system = game.system.id;
    const label = game.i18n.localize(manifest.label);
    const id = `${system}.${manifest.name}`;
    this.metadata = { flags: {}, ...manifest, id, label, system, packageType: "system", packageName: system };
    for (const entry of index) {
      const _id = String(entry._id);
      this.index.set(_id, { ...entry, _id, name: String(entry.name), uuid: this.getUuid(_id) });
    }
  }

  protected override get context(): Data {
    return { pack: this.collection };
  }

  get collection(): string {
    return this.metadata.id;
  }

  get title(): string {
    return this.metadata.label;
  }

  get ownership(): Record<string, string> {
    return this.metadata.ownership ?? { PLAYER: "OBSERVER", ASSISTANT: "OWNER" };
  }

  get visible(): boolean {
    return this.testUserPermission(game.user, "OBSERVER");
  }

  getUserLevel(user: User = game.user): number {
    if (user.isGM) return OWNERSHIP_LEVELS.OWNER;
    const levels = Object.entries(this.ownership).map(([role, level]) => (user.hasRole(role) ? levelOf(level) : 0));
    return Math.max(OWNERSHIP_LEVELS.NONE, ...levels);
  }

  testUserPermission(user: User, level: string | number): boolean {
    return this.getUserLevel(user) >= levelOf(level);
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<IndexEntry>> {
    for (const source of fields.length ? await this.#fetch() : []) {
      const entry = this.index.get(String(source._id));
      for (const path of fields) {
        const value = getProperty(source, path);
        if (entry && value !== undefined) setProperty(entry, path, value);
      }
    }
    return this.index;
  }

  async getDocument(id: string): Promise<Document | null> {
    return this.get(id) ?? (await this.getDocuments({ _id: id }))[0] ?? null;
  }

  /** A query holds values by path; a path that ends in `__in` takes a list. */
  async getDocuments(query: Data = {}): Promise<Document[]> {
    const sources = await this.#fetch(typeof query._id === "string" ? [query._id] : undefined);
    const matches = (source: Data): boolean =>
      Object.entries(query).every(([path, wanted]) =>
        (path.endsWith("__in") ? (wanted as unknown[]) : [wanted]).includes(
          getProperty(source, path.replace(/__in$/, "")),
        ),
      );
    return sources.filter(matches).flatMap((source) => this.get(String(source._id)) ?? this._load(source) ?? []);
  }

  async #fetch(ids?: string[]): Promise<Data[]> {
    return asList(await request({ kind: "pack", name: this.metadata.name, ids }));
  }
}
