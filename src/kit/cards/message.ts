import { sameData } from "../../core/json.ts";
import { drawCard } from "./render.ts";
import { isCard } from "./state.ts";

export class CardMessage<SubType extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<SubType> {
  protected override async _preCreate(
    ...args: Parameters<ChatMessage["_preCreate"]>
  ): ReturnType<ChatMessage["_preCreate"]> {
    const stored = () => ({ whisper: [...this._source.whisper], blind: this._source.blind });
    const audience = stored();
    const allowed = await super._preCreate(...args);
    // The executor posts for someone else, so its own chat mode must not touch the audience.
    if (isCard(this) && !sameData(stored(), audience)) this.updateSource(audience);
    return allowed;
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    const content = element.querySelector<HTMLElement>(".message-content");
    if (!content || !isCard(this)) return element;
    // The browser then passes over the cards out of sight each time that it paints the log.
    content.style.contain = "content";
    await drawCard(this, content);
    return element;
  }
}
