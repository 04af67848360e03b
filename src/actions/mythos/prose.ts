/** An HTML text as plain paragraphs, with each link reduced to its label. A template's content runs and loads nothing. */
export function paragraphsOf(html: string): string[] {
  const template = document.createElement("template");
  template.innerHTML = html.replace(/<\/(?:p|li|div|h\d|tr)>|<br\s*\/?>/gi, "$&\n");
  for (const hidden of template.content.querySelectorAll(".secret, script, style")) hidden.remove();
  return template.content.textContent
    .replace(/@[\p{L}]+\[([^\]]*)\](?:\{([^}]*)\})?/gu, (_link, words: string, label?: string) => label ?? words)
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
}
