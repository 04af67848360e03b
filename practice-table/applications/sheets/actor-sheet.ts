import { DocumentSheetV2 } from "../api/document-sheet.ts";
import type { RenderOptions } from "../api/options.ts";
import { closest } from "../dom.ts";
import { type Actor, type Data, type Doc, host, type Token, world } from "../host.ts";
import { DragDrop, getDragEventData, setDragData } from "../ux/drag-drop.ts";

const SORT_GAP = 100_000;

export class ActorSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { position: { width: 600 } };

  get actor(): Actor {
    return this.document as Actor; // Registered for actors alone.
  }

  get token(): Token | null {
    return this.actor.token;
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    new DragDrop({
      dragSelector: ".draggable",
      permissions: { dragstart: this._canDragStart.bind(this), drop: this._canDragDrop.bind(this) },
      callbacks: {
        dragstart: this._onDragStart.bind(this),
        dragover: this._onDragOver.bind(this),
        drop: this._onDrop.bind(this),
      },
    }).bind(this.element);
  }

  _canDragStart(): boolean {
    return this.isEditable;
  }

  _canDragDrop(): boolean {
    return this.isEditable;
  }

  _onDragStart(event: DragEvent): void {
    if (closest(event, "[data-link]")) return;
    const { itemId = "", effectId = "" } = (event.currentTarget as HTMLElement).dataset; // A `.draggable` element.
    const dragged = this.actor.items.get(itemId) ?? this.actor.effects.get(effectId);
    if (dragged) setDragData(event, dragged.toDragData());
  }

  _onDragOver(): void {
    // For subclasses.
  }

  async _onDrop(event: DragEvent): Promise<void> {
    const data = getDragEventData(event);
    if (!host.Hooks.call("dropActorSheetData", this.actor, this, data)) return;
    if (typeof data.type !== "string" || typeof data.uuid !== "string") return;
    const dropped = await host.getDocumentClass(data.type).fromDropData(data);
    if (dropped) await this._onDropDocument(event, dropped);
  }

  async _onDropDocument(event: DragEvent, dropped: Doc): Promise<Doc | null> {
    const handlers: Record<string, (event: DragEvent, dropped: Doc) => Promise<Doc | null | undefined>> = {
      ActiveEffect: this._onDropActiveEffect.bind(this),
      Actor: this._onDropActor.bind(this),
      Folder: this._onDropFolder.bind(this),
      Item: this._onDropItem.bind(this),
    };
    return (await handlers[dropped.documentName]?.(event, dropped)) ?? null;
  }

  async _onDropActiveEffect(_event: DragEvent, effect: Doc): Promise<Doc | null> {
    if (!this.actor.isOwner || effect.parent?.uuid === this.actor.uuid) return null;
    return (await this.actor.createEmbeddedDocuments("ActiveEffect", [effect.toObject()]))[0] ?? null;
  }

  _onDropActor(): Promise<null> {
    return Promise.resolve(null);
  }

  _onDropFolder(): Promise<null> {
    return Promise.resolve(null);
  }

  async _onDropItem(event: DragEvent, item: Doc): Promise<Doc | null> {
    if (!this.actor.isOwner) return null;
    if (item.parent?.uuid === this.actor.uuid) return (await this._onSortItem(event, item))?.length ? item : null;
    const data = item.pack ? world("Item").fromCompendium(item) : item.toObject();
    return (await this.actor.createEmbeddedDocuments("Item", [data]))[0] ?? null;
  }

  /** Moves an item to the place of the row that it was dropped on, among that row's siblings. */
  _onSortItem(event: DragEvent, item: Doc): Promise<Doc[]> | undefined {
    const row = closest(event, "[data-item-id]");
    if (!row || row.dataset.itemId === item.id) return undefined;
    const ids = [...(row.parentElement?.children ?? [])].flatMap(
      (sibling) => sibling.getAttribute("data-item-id") ?? [],
    );
    const order = ids.filter((id) => id !== item.id);
    order.splice(ids.indexOf(row.dataset.itemId ?? ""), 0, item.id);
    return this.actor.updateEmbeddedDocuments(
      "Item",
      order.map((_id, index) => ({ _id, sort: (index + 1) * SORT_GAP })),
    );
  }
}
