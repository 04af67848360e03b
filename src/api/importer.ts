import { requireActor, uuidOf } from "../kit/documents.ts";
import { spoken } from "../kit/speech.ts";

const importer = () => import("../apps/importer/index.ts");

export const importerApi = {
  importActors: (text: string) => spoken(async () => (await importer()).importText(text)),
  exportActor: (actor: object | string) =>
    spoken(async () => (await importer()).actorText(requireActor(uuidOf(actor)))),
};
