await import("./build.ts");
const { main } = await import("./cli/main.ts");
const { loadProject } = await import("./project.ts");

process.exitCode = await main(loadProject(process.cwd()).out, process.argv.slice(2));

export {};
