import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import MarkdownIt from "markdown-it";
import { readText, SourceError } from "../project.ts";
import type { Library } from "./documents.ts";

const markdown = new MarkdownIt({ html: true });
const LOCAL_LINK = /<a href="(?![a-z]+:)([^"#]*)[^>]*>([^]*?)<\/a>/g;
const LOCAL_IMAGE = /<img src="(?![a-z]+:)([^"]*)"([^>]*)>/g;

export function renderMarkdown(text: string): string {
  return markdown.render(text).trim();
}

/** A file of the repository as a page: its title goes, and its relative links lead to other pages or nowhere. */
export function renderMarkdownFile({ project, targets }: Library, file: string): string {
  const locate = (href: string): string => {
    const path = href ? posix.join(posix.dirname(file), decodeURI(href)) : file;
    if (!existsSync(join(project.root, path))) throw new SourceError(`${file}: broken link to ${href}`);
    return path;
  };
  return renderMarkdown(readText(project.root, file))
    .replace(/^<h1>.*<\/h1>\s*/, "")
    .replace(LOCAL_IMAGE, (_, src: string, rest: string) => {
      const path = locate(src);
      return path.startsWith("assets/") ? `<img src="systems/${project.id}/${path}"${rest}>` : "";
    })
    .replace(LOCAL_LINK, (_, href: string, label: string) => {
      const page = href ? targets.get(locate(href)) : undefined;
      return page ? `@UUID[${page.uuid}]{${label.replace(/<[^>]*>/g, "")}}` : label;
    })
    .replaceAll("<p></p>", "");
}
