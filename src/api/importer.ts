import { requireActor, uuidOf } from "../kit/documents.ts";
import { refuse } from "../core/refusal.ts";
import { spoken } from "../kit/speech.ts";

const importer = () => import("../apps/importer/index.ts");

export const importerApi = {
  importActors: (text: string) => spoken(async () => (await importer()).importText(text)),
  exportActor: (reference: object | string) =>
    spoken(async () => {
      const actor = requireActor(uuidOf(reference));
      if (!actor.isOwner) refuse("CYZE.Kit.GMOnly");
      return (await importer()).actorText(actor);
    }),
};
