import { h, iconButton, parse } from "../dom.ts";
import { type Actor, type Data, type Doc, host, type Roll, type User } from "../host.ts";
import { TextEditor } from "../ux/text-editor.ts";
import { timeSince, word } from "../words.ts";

export interface Message extends Doc {
  alias: string;
  author: User | null;
  blind: boolean;
  content: string;
  flavor: string;
  isAuthor: boolean;
  isContentVisible: boolean;
  rolls: Roll[];
  speakerActor: Actor | null;
  system: object;
  timestamp: number;
  whisper: string[];
  renderHTML(options?: Data): Promise<HTMLElement>;
}

async function bodyOf(message: Message): Promise<{ alias: string; flavor: string; content: string }> {
  const { alias, flavor, rolls, author } = message;
  const drawRolls = async (isPrivate: boolean): Promise<string> =>
    (await Promise.all(rolls.map((roll) => roll.render({ isPrivate, message })))).join("");
  if (rolls.length > 0 && !message.isContentVisible) {
    const name = author?.name ?? "";
    return { alias: name, flavor: h("p", {}, word("rolledPrivately", name)).innerHTML, content: await drawRolls(true) };
  }
  const content = await TextEditor.enrichHTML(message.content, {
    secrets: message.speakerActor?.isOwner ?? host.game.user.isGM,
  });
  const isBare = rolls.length > 0 && parse(content).children.length === 0;
  return { alias, flavor, content: isBare ? await drawRolls(false) : content };
}

export async function renderMessage(message: Message, options: Data): Promise<HTMLElement> {
  const canDelete = Boolean(options.canDelete ?? host.game.user.isGM);
  if ("renderHTML" in message.system) {
    const own = await (message.system as Pick<Message, "renderHTML">).renderHTML({
      canClose: false,
      ...options,
      canDelete,
    });
    host.Hooks.callAll("renderChatMessageHTML", message, own);
    return own;
  }
  const { alias, flavor, content } = await bodyOf(message);
  const isWhisper = message.whisper.length > 0;
  const whisperTo = message.whisper.flatMap((id) => host.game.users.get(id)?.name ?? []).join(", ");
  const metadata = h(
    "span",
    { class: "message-metadata" },
    h("time", { class: "message-timestamp" }, timeSince(message.timestamp)),
    canDelete && iconButton("trash", word("delete"), { class: "icon message-delete", "data-action": "deleteMessage" }),
  );
  const header = h(
    "header",
    { class: "message-header flexrow" },
    h("h4", { class: "message-sender" }, alias),
    metadata,
    isWhisper && h("span", { class: "whisper-to" }, word("to", whisperTo)),
    flavor ? h("span", { class: "flavor-text" }, [...parse(flavor).childNodes]) : null,
  );
  const body = Object.assign(parse(content), { className: "message-content" });
  const classes = ["chat-message message flexcol", isWhisper && "whisper", message.blind && "blind"].filter(Boolean);
  const html = h("li", { class: classes.join(" "), "data-message-id": message.id }, header, body);
  const context = {
    message: message.toObject(false),
    user: host.game.user,
    author: message.author,
    alias,
    isWhisper,
    whisperTo,
    canDelete,
  };
  host.Hooks.callAll("renderChatMessageHTML", message, html, context);
  return html;
}
