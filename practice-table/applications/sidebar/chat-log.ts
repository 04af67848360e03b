import { DrawnMixin } from "../api/drawn.ts";
import type { RenderOptions } from "../api/options.ts";
import { type Child, h, iconButton, required } from "../dom.ts";
import { type Data, generation, host, world } from "../host.ts";
import { type MenuEntry, menuEntry } from "../ux/context-menu.ts";
import { word } from "../words.ts";
import type { Message } from "./chat-message.ts";
import { AbstractSidebarTab } from "./sidebar.ts";

const MODES = { public: "globe", gm: "user-secret", blind: "eye-slash", self: "user" } as const;
type Mode = keyof typeof MODES;
const ROLL_COMMAND = /^\/(p|gm|b|s|public|blind|self)?r(?:oll)? +([^#]+)(?:#(.*))?$/is;
const BACKLOG = 100;

const modeSetting = (): string => (generation() >= 14 ? "messageMode" : "rollMode");
const modeValue = (mode: string): string => (generation() >= 14 ? mode : `${mode}roll`);
const currentMode = (): unknown => host.game.settings.get("core", modeSetting());
const messageOf = (element: Element): Message | undefined =>
  world<Message>("ChatMessage").get(element.closest<HTMLElement>("[data-message-id]")?.dataset.messageId ?? "");

export class ChatLog extends DrawnMixin(AbstractSidebarTab) {
  static override tabName = "chat";
  static override DEFAULT_OPTIONS: Data = {
    classes: ["chat-sidebar"],
    actions: {
      deleteMessage: (_event: Event, target: HTMLElement) => messageOf(target)?.delete(),
      expandRoll: (_event: Event, target: HTMLElement) => target.classList.toggle("expanded"),
    },
  };

  readonly #log = h("ol", { class: "chat-log plain themed theme-light" });
  readonly #scroll = h("div", { class: "chat-scroll", tabindex: 0, role: "log" }, this.#log);
  #queue: Promise<unknown> = Promise.resolve();

  /** As in Foundry, rendering the log again does not draw its messages again. */
  override _draw(): Child {
    if (this.#scroll.isConnected) return [...this.element.children];
    const modes = (Object.keys(MODES) as Mode[]).map((mode) => {
      const onclick = async (): Promise<void> => {
        await host.game.settings.set("core", modeSetting(), modeValue(mode));
        this.#showMode();
      };
      return iconButton(MODES[mode], word(mode), { "data-mode": mode, onclick });
    });
    const label = word("chatPrompt");
    const input = h("textarea", {
      id: "chat-message",
      placeholder: label,
      "aria-label": label,
      onkeydown: this.#onKey.bind(this),
    });
    return [this.#scroll, h("div", { class: "chat-form" }, h("div", { id: "roll-privacy" }, modes), input)];
  }

  override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.#showMode();
    this.#scroll.setAttribute("aria-label", word("chat"));
    this._createContextMenu(this._getEntryContextOptions.bind(this), ".message[data-message-id]", {
      hookName: "getChatMessageContextOptions",
    });
    host.Hooks.on("createChatMessage", (message: Message) => void this.postOne(message));
    host.Hooks.on("updateChatMessage", (message: Message) => void this.updateMessage(message));
    host.Hooks.on("deleteChatMessage", (message: Message) => void this.updateMessage(message));
    const backlog = world<Message>("ChatMessage")
      .contents.toSorted((a, b) => a.timestamp - b.timestamp)
      .slice(-BACKLOG);
    // One card that cannot be drawn must not keep the table from opening.
    await Promise.all(
      backlog.map((message) =>
        this.postOne(message).catch((error: unknown) => {
          console.error(error);
        }),
      ),
    );
  }

  override _onActivate(): void {
    this.scrollBottom();
  }

  _getEntryContextOptions(): MenuEntry[] {
    const canReveal = (row: HTMLElement): boolean => {
      const message = messageOf(row);
      if (!message || (message.whisper.length === 0 && !message.blind)) return false;
      return (host.game.user.isGM || message.isAuthor) && message.isContentVisible;
    };
    return [
      menuEntry(word("reveal"), "eye", canReveal, (row) => messageOf(row)?.update({ whisper: [], blind: false })),
      menuEntry(
        word("delete"),
        "trash",
        () => host.game.user.isGM,
        (row) => messageOf(row)?.delete(),
      ),
    ];
  }

  async postOne(message: Message): Promise<void> {
    await this.updateMessage(message);
    this.scrollBottom();
  }

  /** Brings a message's row in line with it: drawn, redrawn or removed. */
  updateMessage(message: Message): Promise<void> {
    const done = this.#queue.then(async () => {
      const rows = [...this.#log.children];
      const prior = rows.findLast((row) => row.getAttribute("data-message-id") === message.id);
      if (!world("ChatMessage").get(message.id) || !message.visible) return prior?.remove();
      const html = await message.renderHTML();
      const { scrollTop, scrollHeight, clientHeight } = this.#scroll;
      const isEarlier = (row: Element): boolean => (messageOf(row)?.timestamp ?? Infinity) <= message.timestamp;
      if (prior) prior.replaceWith(html);
      else this.#log.insertBefore(html, rows[rows.findLastIndex(isEarlier) + 1] ?? null);
      if (scrollHeight - scrollTop - clientHeight < 40) this.scrollBottom();
    });
    this.#queue = done.catch(() => undefined);
    return done;
  }

  scrollBottom(): void {
    this.#scroll.scrollTop = this.#scroll.scrollHeight;
  }

  /** On v14 the input is a rich text editor, so the hook receives HTML. */
  async processMessage(typed: string): Promise<unknown> {
    const line = typed.trim();
    const ChatMessage = host.getDocumentClass("ChatMessage");
    const speaker = (ChatMessage as unknown as { getSpeaker(): Data }).getSpeaker();
    const paragraph = h("p", {}, line).outerHTML;
    const data = { user: host.game.user.id, speaker };
    if (!line || !host.Hooks.call("chatMessage", this, generation() >= 14 ? paragraph : line, data)) return undefined;

    const [, prefix, formula, flavor] = ROLL_COMMAND.exec(line) ?? [];
    if (formula) {
      const named = prefix && Object.keys(MODES).find((mode) => mode.startsWith(prefix.toLowerCase()));
      const roll = new host.CONFIG.Dice.rolls[0](formula.trim());
      return roll.toMessage({ speaker, flavor }, { [modeSetting()]: named ? modeValue(named) : currentMode() });
    }
    if (line.startsWith("/")) throw new Error(word("unknownCommand", line.split(/\s/)[0]));
    return ChatMessage.create(
      { speaker, content: paragraph },
      generation() >= 14 ? { messageMode: currentMode() } : {},
    );
  }

  async #onKey(event: KeyboardEvent): Promise<void> {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    const input = event.currentTarget as HTMLTextAreaElement; // The listener sits on the text area.
    const typed = input.value;
    input.value = "";
    try {
      await this.processMessage(typed);
    } catch (error) {
      input.value = typed;
      host.ui.notifications.error(error);
    }
  }

  #showMode(): void {
    for (const mode of Object.keys(MODES)) {
      required(this.element, `#roll-privacy [data-mode="${mode}"]`).setAttribute(
        "aria-pressed",
        String(modeValue(mode) === currentMode()),
      );
    }
  }
}
