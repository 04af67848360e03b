import { linesOf } from "../../rules/life/draft.ts";

/** Rich text as plain paragraphs: links become their labels, and secret blocks stay off the paper. */
export function paragraphsOf(html: string): string[] {
  const { body } = new DOMParser().parseFromString(html.replace(/\s+/g, " "), "text/html");
  for (const hidden of body.querySelectorAll(".secret, script, style")) hidden.remove();
  for (const block of body.querySelectorAll("p, li, br, div, tr, h1, h2, h3, h4")) block.after("\n");
  const label = (_link: string, keyword: string, words: string, text?: string): string =>
    keyword === "UUID" ? (text ?? "") : [text, `(${keyword} ${words})`].filter(Boolean).join(" ");
  return linesOf(body.textContent.replace(/@(\p{L}+)\[([^\]]*)\](?:\{([^}]*)\})?/gu, label));
}

/** Boxes to tick with a pencil. Those past `kept` are struck through, and those past `max` blackened. */
export function boxes(count: number, kept = count, max = count): string[] {
  return Array.from({ length: count }, (_, index) => (index >= max ? "is-black" : index >= kept ? "is-struck" : ""));
}
