import { asData, type Data, isData, isList, mapData, mapMembers } from "../data.ts";
import { listFiles, readYaml, SourceError } from "../project.ts";
import { isTranslation, type Language, translationFault } from "../translation.ts";
import { PACK_TYPES } from "./document-types.ts";

export interface Entry {
  /** `topic/key` */
  address: string;
  file: string;
  type: string;
  data: Data;
}

export interface Topic {
  topic: string;
  type: string;
  settings: Data;
  entries: Entry[];
}

const KEY = /^[a-z\d]+(-[a-z\d]+)*$/;
const PART = ".part.yaml";

export function entryError({ file, address }: Pick<Entry, "file" | "address">, fault: string): SourceError {
  return new SourceError(`${file}: ${address}: ${fault}`);
}

export function readTopics(root: string): Topic[] {
  const files = listFiles(root, "packs").filter((file) => !file.endsWith(".md") && !file.endsWith(PART));
  const stray = files.find((file) => !/^packs\/[^/]+\/.+\.ya?ml$/.test(file));
  if (stray) throw new SourceError(`${stray} would be skipped: entries are YAML files in packs/<topic>/`);
  const topics = new Set(files.map((file) => file.split("/")[1] ?? ""));
  return [...topics].map((topic) => readTopic(root, topic, files));
}

/** Fills in each `$part`, so that a long entry can be written in several files. A part holds no other. */
function withParts(root: string, value: unknown): unknown {
  if (isData(value) && typeof value.$part === "string") return readYaml(root, value.$part);
  return mapMembers(value, (member) => withParts(root, member));
}

function readTopic(root: string, topic: string, files: string[]): Topic {
  const settingsFile = `packs/${topic}/pack.yaml`;
  const settings = asData(readYaml(root, settingsFile));
  const type = PACK_TYPES.find((name) => name === settings.type);
  if (!type) throw new SourceError(`${settingsFile}: type must be one of ${PACK_TYPES.join(", ")}`);
  if (!isTranslation(settings.label)) throw new SourceError(`${settingsFile}: label must be { fr, en }`);

  const entries: Entry[] = [];
  for (const file of files.filter((path) => path.startsWith(`packs/${topic}/`) && path !== settingsFile)) {
    const content = withParts(root, readYaml(root, file));
    for (const data of isList(content) ? content : [content]) {
      if (!isData(data) || typeof data.key !== "string" || !KEY.test(data.key)) {
        throw new SourceError(`${file}: every entry needs a key in kebab-case`);
      }
      const entry = { address: `${topic}/${data.key}`, file, type, data };
      const twin = entries.find(({ address }) => address === entry.address);
      if (twin) throw entryError(entry, `this key is already used in ${twin.file}`);
      entries.push(entry);
    }
  }
  if (entries.length === 0) throw new SourceError(`packs/${topic} has no entry`);
  return { topic, type, settings, entries };
}

/** Replaces each `{ fr, en }`, at any depth, by one of its sides. */
export function pickLanguage(entry: Omit<Entry, "type">, language: Language): Data {
  const pick = (value: unknown, field: string): unknown => {
    if (!isTranslation(value)) return mapMembers(value, pick);
    const fault = translationFault(value);
    if (fault) throw entryError(entry, `${field} ${fault}`);
    return pick(value[language], field);
  };
  return mapData(entry.data, pick);
}
