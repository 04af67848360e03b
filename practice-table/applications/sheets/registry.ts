import type { ApplicationV2 } from "../api/application.ts";
import { type Data, type Doc, type DocumentClass, host } from "../host.ts";

type SheetClass = new (options: Data) => ApplicationV2;

interface Registration {
  id: string;
  cls: SheetClass;
  default: boolean;
  label?: string;
}

interface SheetOptions {
  types?: string[];
  makeDefault?: boolean;
  label?: string;
}

function sheetsOf(documentName: string, type: string): Record<string, Registration> {
  // Every document name has an entry in CONFIG.
  const config = Reflect.get(host.CONFIG, documentName) as {
    sheetClasses: Record<string, Record<string, Registration>>;
  };
  return (config.sheetClasses[type] ??= {});
}

const typesOf = (documentName: string): string[] => host.game.documentTypes[documentName] ?? ["base"];

export const DocumentSheetConfig = {
  registerSheet(
    { documentName }: Pick<DocumentClass, "documentName">,
    scope: string,
    cls: SheetClass,
    options: SheetOptions = {},
  ): void {
    const id = `${scope}.${cls.name}`;
    for (const type of options.types ?? typesOf(documentName)) {
      const sheets = sheetsOf(documentName, type);
      if (options.makeDefault) for (const other of Object.values(sheets)) other.default = false;
      sheets[id] = { id, cls, default: options.makeDefault ?? false, label: options.label };
    }
  },

  unregisterSheet({ documentName }: DocumentClass, scope: string, cls: SheetClass, options: SheetOptions = {}): void {
    for (const type of options.types ?? typesOf(documentName)) {
      Reflect.deleteProperty(sheetsOf(documentName, type), `${scope}.${cls.name}`);
    }
  },
};

export function registeredSheet(document: Doc): SheetClass | undefined {
  const type = document.documentName === "TableResult" ? undefined : document._source.type;
  const sheets = Object.values(sheetsOf(document.documentName, type ?? "base"));
  return (sheets.find((sheet) => sheet.default) ?? sheets.at(-1))?.cls;
}

/** Opens what a link or a row stands for: a page or a table row opens its parent. */
export async function openDocument(uuid: string): Promise<void> {
  const target = await host.fromUuid(uuid);
  if (!target) return;
  const isPart = ["JournalEntryPage", "TableResult"].includes(target.documentName);
  await (isPart ? target.parent : target)?.sheet?.render({ force: true, ...(isPart && { pageId: target.id }) });
}
