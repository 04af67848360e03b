/** The shared worker: the one store behind every tab of this browser. */
import { messageOf } from "../store/objects.ts";
import type { Content } from "../store/protocol.ts";
import { Store } from "../store/store.ts";
import type { Hello } from "./connection.ts";
import { readText, SYSTEM_FOLDER } from "./files.ts";
import { openDatabase } from "./persistence.ts";

let store: Promise<Store> | undefined;

async function openStore(base: string): Promise<Store> {
  const read = async (path: string): Promise<unknown> => JSON.parse(await readText(path, base));
  const [manifest, packs, cast] = await Promise.all(
    [`${SYSTEM_FOLDER}system.json`, "packs.json", "cast.json"].map(read),
  );
  return new Store({ manifest, packs, cast } as Content, await openDatabase(SYSTEM_FOLDER));
}

async function seat(port: MessagePort, { base, lock }: Hello): Promise<void> {
  try {
    const line = (await (store ??= openStore(base))).connect();
    line.onMessage((text) => {
      port.postMessage(text);
    });
    port.onmessage = ({ data }: MessageEvent<string>) => {
      line.send(data);
    };
    void navigator.locks.request(lock, () => {
      line.close();
    });
    port.postMessage(null);
  } catch (error) {
    store = undefined;
    port.postMessage(messageOf(error));
  }
}

addEventListener("connect", (event) => {
  for (const port of (event as MessageEvent).ports) {
    port.onmessage = ({ data }: MessageEvent<Hello>) => void seat(port, data);
  }
});
