import type { InterfaceContext, InterfaceHalf } from "../foundry/boot-options.ts";
import { strict } from "../foundry/index.ts";
import { ApplicationV2, instances } from "./api/application.ts";
import { DialogV2 } from "./api/dialog.ts";
import { DocumentSheetV2 } from "./api/document-sheet.ts";
import { HandlebarsApplicationMixin } from "./api/handlebars-application.ts";
import { CORE_HELPERS } from "./handlebars/helpers.ts";
import { getTemplate, handlebars, loadTemplates, readTemplatesWith, renderTemplate } from "./handlebars/templates.ts";
import { type Data, type Doc, host } from "./host.ts";
import { ActorSheetV2 } from "./sheets/actor-sheet.ts";
import { FilePicker } from "./sheets/file-picker.ts";
import { ItemSheetV2 } from "./sheets/item-sheet.ts";
import { JournalEntryPageHandlebarsSheet } from "./sheets/journal-page-sheet.ts";
import { JournalEntrySheet } from "./sheets/journal-sheet.ts";
import { AdventureImporter, FieldsSheet, RollTableSheet } from "./sheets/plain-sheets.ts";
import { DocumentSheetConfig, registeredSheet } from "./sheets/registry.ts";
import { ChatLog } from "./sidebar/chat-log.ts";
import { type Message, renderMessage } from "./sidebar/chat-message.ts";
import { CombatTracker } from "./sidebar/combat-tracker.ts";
import { CompendiumDirectory, type PackFolder } from "./sidebar/compendium.ts";
import { ActorDirectory, ItemDirectory, JournalDirectory, RollTableDirectory } from "./sidebar/directory.ts";
import { SceneDirectory } from "./sidebar/scenes.ts";
import { Settings } from "./sidebar/settings.ts";
import { Sidebar } from "./sidebar/sidebar.ts";
import { Hotbar } from "./ui/hotbar.ts";
import { listenToDocument } from "./ui/input.ts";
import { Notifications } from "./ui/notifications.ts";
import { TooltipManager } from "./ui/tooltip.ts";
import { ContextMenu } from "./ux/context-menu.ts";
import { DragDrop } from "./ux/drag-drop.ts";
import { FormDataExtended } from "./ux/form-data.ts";
import { ProseMirrorElement } from "./ux/prose-mirror.ts";
import { EnrichedContent, TextEditor } from "./ux/text-editor.ts";

const PLAIN_SHEETS: Record<string, new (options: Data) => ApplicationV2> = {
  ActiveEffect: FieldsSheet,
  Adventure: AdventureImporter,
  JournalEntry: JournalEntrySheet,
  JournalEntryPage: FieldsSheet,
  RegionBehavior: FieldsSheet,
  RollTable: RollTableSheet,
};

function applicationsNamespace(): object {
  const group = (name: string, members: Data): object => strict(`foundry.applications.${name}`, members);
  const journal = group("sheets.journal", { JournalEntryPageHandlebarsSheet });
  return strict("foundry.applications", {
    api: group("api", { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin }),
    apps: group("apps", { DocumentSheetConfig, FilePicker }),
    handlebars: group("handlebars", { getTemplate, loadTemplates, renderTemplate }),
    instances,
    sheets: group("sheets", { ActorSheetV2, ItemSheetV2, journal }),
    sidebar: group("sidebar", {
      tabs: group("sidebar.tabs", { ActorDirectory, ChatLog, CombatTracker, ItemDirectory }),
    }),
    ux: group("ux", { ContextMenu, DragDrop, FormDataExtended, TextEditor }),
  });
}

function install(context: InterfaceContext): void {
  readTemplatesWith((path) => context.readText(path));
  handlebars.registerHelper(CORE_HELPERS);
  window.customElements.define("prose-mirror", ProseMirrorElement);
  window.customElements.define("enriched-content", EnrichedContent);
  CompendiumDirectory.packFolders = (context.manifest.packFolders ?? []) as unknown as PackFolder[];

  const ui = {
    sidebar: Sidebar,
    chat: ChatLog,
    combat: CombatTracker,
    scenes: SceneDirectory,
    actors: ActorDirectory,
    items: ItemDirectory,
    tables: RollTableDirectory,
    journal: JournalDirectory,
    compendium: CompendiumDirectory,
    settings: Settings,
    hotbar: Hotbar,
  };
  Object.assign(host.foundry, { applications: applicationsNamespace() });
  Object.assign(host.CONFIG, {
    ui,
    TextEditor: { enrichers: [] },
    ux: strict("CONFIG.ux", { ContextMenu, DragDrop, FilePicker, TextEditor }),
  });
  Object.assign(host.ui, { notifications: new Notifications(), activeWindow: null });
  Object.assign(globalThis, { Handlebars: handlebars });
  host.CONFIG.queries.dialog = DialogV2._handleQuery;
}

/** A seat with no page draws only its chat log and its tracker; a test can render any other tab. */
async function start(): Promise<void> {
  const apps = Object.entries(host.CONFIG.ui).map(([name, App]) => [name, new App()] as const);
  Object.assign(host.ui, Object.fromEntries(apps));
  const tooltip = new TooltipManager();
  Object.assign(host.game, { tooltip });
  tooltip.listen();
  listenToDocument();
  const hasPage = document.getElementById("sidebar") !== null;
  for (const [name, app] of apps)
    if (hasPage || name === "chat" || name === "combat") await app.render({ force: true });
}

export const applications: InterfaceHalf = {
  install,
  start,
  createSheet(document) {
    const Sheet = registeredSheet(document as Doc) ?? PLAIN_SHEETS[(document as Doc).documentName];
    return Sheet ? new Sheet({ document }) : null;
  },
  renderMessage: (message, options) => renderMessage(message as Message, options),
};
