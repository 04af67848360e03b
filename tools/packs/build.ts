import type { Data } from "../data.ts";
import type { Project } from "../project.ts";
import { type Language, LANGUAGES, typeset } from "../translation.ts";
import { expandCopies } from "./copies.ts";
import { entryDocument, type Library } from "./documents.ts";
import { resolveLinks } from "./links.ts";
import { pickLanguage, readTopics, type Topic } from "./sources.ts";

/** One topic in one language. */
export interface Pack {
  name: string;
  topic: string;
  language: Language;
  type: string;
  label: string;
  folder: string | undefined;
  hidden: boolean;
  /** In the order of their sources. */
  documents: Data[];
}

/** Every pack's documents, from the sources alone: nothing is written. */
export function buildPacks(project: Project): Pack[] {
  const topics = readTopics(project.root);
  const entries = new Map(topics.flatMap((topic) => topic.entries).map((entry) => [entry.address, entry]));
  return LANGUAGES.flatMap((language) => {
    const library: Library = { project, language, entries, targets: new Map() };
    const drafts = topics.map((topic) => {
      const pack = describe(topic, language);
      const documents = topic.entries.map((entry) => {
        const data = expandCopies(entry, entries, language);
        return { entry, document: entryDocument(library, entry, data, pack.name) };
      });
      return { pack, documents };
    });
    return drafts.map(({ pack, documents }) => ({
      ...pack,
      documents: documents.map(({ entry, document }) => resolveLinks(library, entry, document)),
    }));
  });
}

function describe({ topic, type, settings }: Topic, language: Language): Omit<Pack, "documents"> {
  const source = { file: `packs/${topic}/pack.yaml`, address: topic, data: settings };
  const { label, folder, hidden } = pickLanguage(source, language);
  return {
    name: `${topic}-${language}`,
    topic,
    language,
    type,
    label: typeset(String(label), language),
    folder: typeof folder === "string" ? folder : undefined,
    hidden: hidden === true,
  };
}
