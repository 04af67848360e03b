import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { basename, extname, join, sep } from "node:path";

const HOST = "127.0.0.1";
const TEXT = "text/plain; charset=utf-8";
const CONTENT_TYPES: Record<string, string> = {
  ".css": "text/css; charset=utf-8",
  ".hbs": TEXT,
  ".html": "text/html; charset=utf-8",
  ".jpg": "image/jpeg",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".md": TEXT,
  ".mjs": "text/javascript; charset=utf-8",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": TEXT,
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};

/** Serves the built system at /systems/<id>/, and the practice table, its neighbour, at /. Port 0 is any free port. */
export async function serve(system: string, port: number): Promise<{ server: Server; url: string }> {
  const server = createServer((request, response) => void respond(system, request, response));
  await once(server.listen(port, HOST), "listening");
  const address = server.address();
  return { server, url: `http://${HOST}:${String(typeof address === "object" ? address?.port : port)}/` };
}

async function respond(system: string, request: IncomingMessage, response: ServerResponse): Promise<void> {
  if (request.method !== "GET" && request.method !== "HEAD") {
    response.writeHead(405, { Allow: "GET, HEAD" }).end();
    return;
  }
  try {
    const file = locate(system, request.url ?? "/");
    const content = await readFile(file);
    const type = CONTENT_TYPES[extname(file)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type, "Cache-Control": "no-cache" }).end(content);
  } catch {
    response.writeHead(404, { "Content-Type": TEXT }).end("404");
  }
}

function locate(system: string, url: string): string {
  const path = decodeURIComponent(url.replace(/\?.*/, "")).replace(/\/$/, "/index.html");
  const mount = `/systems/${basename(system)}/`;
  const [root, rest] = path.startsWith(mount)
    ? [join(system), path.slice(mount.length)]
    : [join(system, "../practice-table"), path];
  const file = join(root, rest);
  if (!file.startsWith(root + sep)) throw new Error("Outside the served folder");
  return file;
}
