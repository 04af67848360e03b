import { type Child, nodes } from "../dom.ts";
import type { Data } from "../host.ts";
import type { ApplicationV2 } from "./application.ts";

type Drawn<Base extends typeof ApplicationV2> = Omit<Base, "prototype"> &
  (new (options?: Data) => InstanceType<Base> & { _draw(): Child | Promise<Child> });

/** For the practice table's own windows, which build their DOM in `_draw` and need no template. */
export function DrawnMixin<Base extends typeof ApplicationV2>(base: Base): Drawn<Base> {
  const Parent: typeof ApplicationV2 = base;

  abstract class DrawnApplication extends Parent {
    abstract _draw(): Child | Promise<Child>;

    override async _renderHTML(): Promise<Child> {
      return await this._draw();
    }

    override _replaceHTML(result: Child, content: HTMLElement): void {
      const scrolled = content.querySelector(".scrollable")?.scrollTop ?? 0;
      content.replaceChildren(...nodes(result));
      const list = content.querySelector(".scrollable");
      if (list) list.scrollTop = scrolled;
    }
  }
  // TypeScript types a mixin only through `any`; Drawn says the same thing without it.
  return DrawnApplication as unknown as Drawn<Base>;
}
