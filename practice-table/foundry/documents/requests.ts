import { messageOf } from "../../store/objects.ts";
import type { Action, Data } from "../../store/protocol.ts";
import type { DocumentCollection } from "../collections/documents.ts";
import { DataModel } from "../data/model.ts";
import { Hooks } from "../hooks.ts";
import { request } from "../socket.ts";
import { game, notify } from "../state.ts";
import { expandObject, isEmpty, operatorsToKeys } from "../utils.ts";
import type { Document } from "./document.ts";

/** The options of a write. All but `parent` reach every seat, as JSON. */
export interface Operation extends Data {
  parent?: Document | null;
  pack?: string | null;
}

type DocumentClass = typeof Document;

/** Calls a life-cycle step whose name depends on the action. */
export function callStep(target: object, step: string, ...args: unknown[]): unknown {
  return Reflect.apply(Reflect.get(target, step) as () => unknown, target, args);
}

/** The document that a write names. An unlinked token's actor has a parent, yet is in no collection. */
export function targetOf(documentName: string, parent: Document | null | undefined, id: unknown): Document {
  if (typeof id !== "string") throw new Error("You must provide an _id for every object in the update data Array.");
  const options = { invalid: true };
  const document = parent
    ? parent.getEmbeddedDocument(documentName, id, options)
    : collectionOf(documentName, parent).get(id, options);
  if (!document) throw new Error(`${documentName} "${id}" does not exist!`);
  return document;
}

export function collectionOf(documentName: string, parent: Document | null | undefined): DocumentCollection {
  const collection = parent ? parent.getEmbeddedCollection(documentName) : game.collections.get(documentName);
  if (!collection) throw new Error(`A ${documentName} must be created in a parent document.`);
  return collection;
}

function open(given: Operation, defaults: Data): Operation {
  if (given.pack) throw new Error(`You may not modify documents in the locked compendium "${given.pack}".`);
  return { render: true, modifiedTime: Date.now(), ...defaults, ...given, parent: given.parent ?? null };
}

/** Foundry tells the user and the console, and leaves the document out of the write: the caller gets no exception. */
function reportInvalid(error: unknown): void {
  Hooks.onError("Invalid document data", error, { log: "error", notify: "error" });
}

async function send(
  documentClass: DocumentClass,
  action: Action,
  documents: Document[],
  entries: () => Data[],
  operation: Operation,
): Promise<Document[]> {
  if (!documents.length) return [];
  const step = `_pre${action.replace(/^./, (letter) => letter.toUpperCase())}Operation`;
  if ((await callStep(documentClass, step, documents, operation, game.user)) === false) return [];
  const { parent, ...options } = operation;
  delete options.updates;
  const { documentName } = documentClass;
  const write = { action, documentName, parentUuid: parent?.uuid ?? null, entries: entries(), options };
  try {
    return (await request({ kind: "write", write })) as Document[];
  } catch (error) {
    notify("error", messageOf(error));
    throw error;
  }
}

/** Builds the documents to create, and lets `_preCreate` and its hook change or veto each. */
export async function draftDocuments(
  documentClass: DocumentClass,
  list: Data[],
  operation: Operation,
): Promise<Document[]> {
  const drafts: Document[] = [];
  for (const given of list) {
    const data = given instanceof DataModel ? given.toObject() : expandObject(given);
    if (!operation.keepId) delete data._id;
    let draft: Document;
    try {
      draft = new documentClass(data, { parent: operation.parent });
    } catch (error) {
      reportInvalid(error);
      continue;
    }
    if ((await draft._preCreate(data, operation, game.user)) === false) continue;
    const hook = `preCreate${documentClass.documentName}`;
    if (operation.noHook || Hooks.call(hook, draft, data, operation, game.userId)) drafts.push(draft);
  }
  return drafts;
}

export async function createDocuments(
  documentClass: DocumentClass,
  list: Data[],
  given: Operation,
): Promise<Document[]> {
  const operation = open(given, { renderSheet: false });
  const drafts = await draftDocuments(documentClass, list, operation);
  return send(documentClass, "create", drafts, () => drafts.map((draft) => draft.toObject()), operation);
}

export async function updateDocuments(
  documentClass: DocumentClass,
  list: Data[],
  given: Operation,
): Promise<Document[]> {
  const operation = open(given, { diff: true, recursive: true });
  const { documentName } = documentClass;
  const documents: Document[] = [];
  const entries: Data[] = [];
  for (const update of list) {
    const document = targetOf(documentName, operation.parent, update._id);
    const changes = expandObject(update);
    const { type = document._source.type } = changes;
    documentClass.migrateDataSafe(Object.assign(changes, { type }));
    if (!("type" in update)) delete changes.type;
    if ((await document._preUpdate(changes, operation, game.user)) === false) continue;
    if (!operation.noHook && !Hooks.call(`preUpdate${documentName}`, document, changes, operation, game.userId))
      continue;
    const keyed = operatorsToKeys(expandObject(changes), true);
    try {
      const difference = document._update(keyed, { ...operation, dryRun: true });
      if (operation.diff !== false && isEmpty(difference)) continue;
      documents.push(document);
      entries.push({ ...difference, _id: document.id });
    } catch (error) {
      reportInvalid(error);
    }
  }
  return send(documentClass, "update", documents, () => entries, Object.assign(operation, { updates: entries }));
}

export async function deleteDocuments(
  documentClass: DocumentClass,
  ids: string[],
  given: Operation,
): Promise<Document[]> {
  const operation = open(given, {});
  const { documentName } = documentClass;
  const documents: Document[] = [];
  for (const id of operation.deleteAll ? [...collectionOf(documentName, operation.parent).keys()] : ids) {
    const document = targetOf(documentName, operation.parent, id);
    if ((await document._preDelete(operation, game.user)) === false) continue;
    if (operation.noHook || Hooks.call(`preDelete${documentName}`, document, operation, game.userId)) {
      documents.push(document);
    }
  }
  return send(documentClass, "delete", documents, () => documents.map(({ id }) => ({ _id: id })), operation);
}
