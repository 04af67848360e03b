export { importText } from "./create.ts";
export { actorText, openExport } from "./export.ts";
export { openImporter } from "./window.ts";
