import type { Data } from "../host.ts";
import type { Position, RenderOptions } from "./options.ts";

const UNRENDERABLE = "An application needs _renderHTML and _replaceHTML, or HandlebarsApplicationMixin.";

/** The steps that an application may fill in. They exist here so that `super` can be called. */
export class LifeCycle extends EventTarget {
  _canRender(_options: RenderOptions): false | undefined {
    return undefined;
  }
  _renderHTML(_context: Data, _options: RenderOptions): Promise<unknown> {
    throw new Error(UNRENDERABLE);
  }
  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {
    throw new Error(UNRENDERABLE);
  }
  async _preFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _postRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preClose(_options: Data): Promise<void> {}
  _onClose(_options: Data): void {}
  _tearDown(_options: Data): void {}
  _prePosition(_position: Position): void {}
  _onPosition(_position: Position): void {}
  _onClickAction(_event: MouseEvent, _target: HTMLElement): void {}
}
