// Rich text and pictures, on actors' and items' sheets alike.
import { valueAt } from "../../core/json.ts";
import { textOf } from "../../core/text.ts";
import type { Edited } from "../../kit/sheets/saving.ts";
import { t } from "../../kit/speech.ts";

type Described = Actor.Implementation | Item.Implementation;

export function enriched(document: Described, field: string): Promise<string> {
  const html = valueAt(document, `system.${field}`);
  return foundry.applications.ux.TextEditor.implementation.enrichHTML(textOf(html), {
    secrets: document.isOwner,
    relativeTo: document,
  });
}

/** The context of the partial `cyze-editor`. The raw text holds the secrets, so only an editor is given it. */
export async function editorView(document: Described, field: string, editable: boolean): Promise<object> {
  return {
    field,
    editable,
    label: t(`CYZE.Sheet.Text.${field}`),
    uuid: document.uuid,
    raw: editable ? valueAt(document._source, `system.${field}`) : "",
    html: await enriched(document, field),
  };
}

/** A token that showed the old portrait follows it. */
export async function pickImage(document: Edited): Promise<void> {
  const current = String(valueAt(document._source, "img"));
  const token = "prototypeToken.texture.src";
  const follows = valueAt(document._source, token) === current && !valueAt(document, "isToken");
  const callback = (img: string): void => void document.update({ img, ...(follows ? { [token]: img } : {}) });
  await new foundry.applications.apps.FilePicker.implementation({ type: "image", current, callback }).browse();
}

/** With this user's decimal sign. */
export function figure(value: number): string {
  return t("CYZE.Text", { text: value });
}
