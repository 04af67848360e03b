import { recordInDelta } from "../../store/hierarchy.ts";
import { applyDifference, deepClone } from "../../store/objects.ts";
import type { Data, LoggedWrite } from "../../store/protocol.ts";
import { Hooks } from "../hooks.ts";
import { game, getDocumentClass } from "../state.ts";
import { fromUuidSync } from "../uuid.ts";
import { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import { callStep, collectionOf, targetOf } from "./requests.ts";
import { Scene } from "./scene.ts";

const STEPS = { create: "Create", update: "Update", delete: "Delete" };

function lineage(document: Document | null): Document[] {
  return document ? [document, ...lineage(document.parent)] : [];
}

/** One failing handler must not keep the other documents, or the hooks, from hearing of a write. */
function guarded(target: object, step: string, ...args: unknown[]): void {
  try {
    callStep(target, step, ...args);
  } catch (error) {
    Hooks.onError(step, error, { log: "error" });
  }
}

function applyEntry({ action, documentName }: LoggedWrite, parent: Document | null, entry: Data): Document | undefined {
  if (action === "create") return collectionOf(documentName, parent)._add(deepClone(entry));
  const document = targetOf(documentName, parent, entry._id);
  const { collection } = document;
  if (action === "delete") collection?._remove(document.id);
  else if (collection?.invalidDocumentIds.has(document.id)) {
    return collection._load(applyDifference(document._source, entry));
  } else document._update(entry, {});
  return document;
}

/** Keeps unlinked tokens in step: a write to one's actor goes to its delta, and one to a base actor reaches them all. */
function followTokens(write: LoggedWrite, touched: Document[]): Actor[] {
  return touched.flatMap((actor) => {
    if (!(actor instanceof Actor)) return [];
    if (!actor.token) return actor.getDependentTokens().flatMap((token) => token._rebuildActor() ?? []);
    recordInDelta(actor.token._source, actor._source, write);
    return [];
  });
}

/** Applies a write that the store has accepted, then runs the handlers and hooks that every seat runs. */
export function applyWrite(write: LoggedWrite): Document[] {
  const { action, documentName, userId } = write;
  const found = fromUuidSync(write.parentUuid, { invalid: true });
  const parent = found instanceof Document ? found : null;
  const options: Data = { ...write.options, action, parent };
  const step = STEPS[action];
  // An unlinked token's actor stands alone: its token and scene are not prepared again with it.
  const ancestors = lineage(parent).filter((ancestor) => !isAboveActor(ancestor, documentName, parent));
  const field = ancestors.length ? collectionOf(documentName, parent) : undefined;
  const fieldName = field && "name" in field ? field.name : undefined;
  const payload = action === "delete" ? write.entries.map(({ _id }) => _id) : write.entries;

  for (const ancestor of ancestors) {
    guarded(ancestor, `_pre${step}DescendantDocuments`, parent, fieldName, payload, options, userId);
  }
  const applied = write.entries.flatMap((entry) => {
    const document = applyEntry(write, parent, entry);
    return document ? [{ document, entry }] : [];
  });
  const documents = applied.map(({ document }) => document);
  ancestors.at(-1)?.reset();
  const rebuilt = followTokens(write, [...documents, ...ancestors]);

  for (const { document, entry } of applied) {
    const data = action === "delete" ? [] : [entry];
    guarded(document, `_on${step}`, ...data, options, userId);
    Hooks.callAll(`${action}${documentName}`, document, ...(action === "update" ? data : []), options, userId);
  }
  for (const ancestor of ancestors) {
    guarded(ancestor, `_on${step}DescendantDocuments`, parent, fieldName, documents, payload, options, userId);
  }
  const user = game.users.get(userId);
  guarded(getDocumentClass(documentName), `_on${step}Operation`, documents, options, user);
  for (const scene of [...documents, ...ancestors]) if (scene instanceof Scene && user) scene._fireRegionEvents(user);

  if (options.render === false) return documents;
  const context = { renderContext: `${action}${documentName}`, renderData: payload };
  for (const document of [...ancestors, ...rebuilt]) document.render(false, context);
  if (!parent) collectionOf(documentName, null).render(false, context);
  return documents;
}

function isAboveActor(ancestor: Document, documentName: string, parent: Document | null): boolean {
  const underActor = documentName === "Actor" || lineage(parent).some((document) => document instanceof Actor);
  return underActor && ["Token", "Scene"].includes(ancestor.documentName);
}
