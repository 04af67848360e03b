/** A description as the plain text of a card: links by their label, and nothing of the GM's secrets. */
export function readAloud(html: string): string {
  const template = document.createElement("template");
  template.innerHTML = html.replace(/<(\/p|\/li|br)\b/g, " $&");
  for (const hidden of template.content.querySelectorAll(".secret:not(.revealed), script, style")) hidden.remove();
  return template.content.textContent
    .replace(/@\p{L}+\[[^\]]*\](?:\{([^}]*)\})?/gu, "$1")
    .replace(/[ \t\n\r]+/g, " ")
    .trim();
}
