import { bundleCommand } from "./build/bundle.ts";
import { buildPracticeTable } from "./build/practice-table.ts";
import { buildSystem } from "./build/system.ts";
import { loadProject, SourceError } from "./project.ts";

// Reports go to stderr: `npm pack` runs this, and its stdout is the archive's name.
try {
  const project = loadProject(process.cwd());
  const packs = await buildSystem(project, process.env.GITHUB_REPOSITORY);
  await Promise.all([buildPracticeTable(project, packs), bundleCommand(project)]);
  console.error(`Built dist/${project.id}, its zip and the practice table in ${process.uptime().toFixed(1)} s.`);
} catch (error) {
  console.error("The build failed.");
  console.error(error instanceof SourceError ? error.message : error);
  process.exit(1);
}
