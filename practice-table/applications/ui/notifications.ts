import { h, parse, sanitise } from "../dom.ts";
import { text } from "../handlebars/inputs.ts";
import { type Data, host, localize } from "../host.ts";

interface NoticeOptions {
  localize?: boolean;
  format?: Data;
  permanent?: boolean;
  progress?: boolean;
  console?: boolean;
}

interface Notice {
  id: number;
  type: string;
  message: string;
  remove(): void;
  update(changes: { message?: string; pct?: number }): void;
}

const LIFETIME = 5000;
const escape = (value: unknown): string => h("p", {}, text(value)).innerHTML;

/** As in Foundry, a message is cleaned HTML rather than text, and only the values of `format` are escaped. */
function markup(message: unknown, options: NoticeOptions): string {
  const words = message instanceof Error ? message.message : text(message);
  if (!options.format) return sanitise(options.localize ? localize(words) : words);
  const values = Object.entries(options.format).map(([key, value]) => [key, escape(value)] as const);
  return sanitise(host.game.i18n.format(words, Object.fromEntries(values)));
}

export class Notifications {
  #lastId = 0;

  notify(message: unknown, type = "info", options: NoticeOptions = {}): Notice {
    const html = markup(message, options);
    const body = h("p", {}, [...parse(html).childNodes]);
    const element = h("li", { class: `notification ${type}` }, body);
    const remove = (): void => {
      element.remove();
    };
    const update: Notice["update"] = (changes) => {
      if (changes.message) body.innerHTML = markup(changes.message, changes as NoticeOptions);
      if (changes.pct === 1) remove();
    };
    // A seat with no page has nowhere to show it, and its driver records the call instead.
    const list = document.getElementById("notifications");
    if (list) {
      list.prepend(element);
      element.addEventListener("click", remove);
      if (!options.permanent && !options.progress) setTimeout(remove, LIFETIME);
      if (type === "error" && options.console !== false) console.error(message instanceof Error ? message : html);
    }
    return { id: ++this.#lastId, type, message: html, remove, update };
  }

  info(message: unknown, options?: NoticeOptions): Notice {
    return this.notify(message, "info", options);
  }

  success(message: unknown, options?: NoticeOptions): Notice {
    return this.notify(message, "success", options);
  }

  warn(message: unknown, options?: NoticeOptions): Notice {
    return this.notify(message, "warning", options);
  }

  error(message: unknown, options?: NoticeOptions): Notice {
    return this.notify(message, "error", options);
  }

  remove(notice: Notice): void {
    notice.remove();
  }
}
