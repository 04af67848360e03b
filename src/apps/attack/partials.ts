import { templatePath } from "../../kit/system.ts";

export async function loadPartials(): Promise<void> {
  const paths = [templatePath("attack/boxes"), templatePath("apps/roll-fields"), templatePath("apps/roll-preview")];
  await foundry.applications.handlebars.loadTemplates(paths);
}
