// Not Foundry: a few lines that answer as the launcher expects it to. Its licence file says how it behaves.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";

const flags = process.argv.slice(2);
const flag = (name) => flags.find((given) => given.startsWith(`--${name}=`)).slice(name.length + 3);
const { mood } = JSON.parse(readFileSync(`${flag("dataPath")}/Config/license.json`, "utf8"));
console.log(`pid ${process.pid} in ${flag("dataPath")}`);
if (mood === "crashing") throw new Error("The database is locked");
if (mood === "stubborn") process.on("SIGTERM", () => undefined);

let polls = 0;
const server = createServer((request, response) => {
  if (mood === "unsigned") return response.writeHead(302, { location: "/license" }).end();
  if (request.url === "/api/status") polls += 1;
  const active = polls > 2 && mood !== "stuck";
  const { pid, env } = process;
  response.end(JSON.stringify({ active, flags, pid, host: server.address().address, data: env.FOUNDRY_VTT_DATA_PATH }));
});
// Another loopback address, so that the launcher is seen to override it.
server.listen(Number(flag("port")), "127.0.0.2");
