// One world, played at random from a seed: bursts of moves that overlap, with the checks between them.
import { vi } from "vitest";
import type { Seat } from "../support/headless.ts";
import { seededRandom } from "../support/random.ts";
import { checkAtRest } from "./checks.ts";
import { Ledger } from "./ledger.ts";
import { type MoveName, MOVES, type Play, setStage } from "./moves.ts";
import { Breach, Room } from "./room.ts";

export interface WorldOptions {
  seed: number;
  steps: number;
  /** By default, all of them. */
  moves?: MoveName[];
  /** Runs on each seat before the system loads. */
  sabotage?(seat: Seat): void;
}

export type Tally = Record<string, number>;

const LONGEST_BURST = 8;
const CARDS_KEPT = 24;
const STEPS_BETWEEN_RECOVERIES = 125;
/** What a write meets when it is refused, its seat has dropped, or its document was deleted on the way. */
const MISHAP = /told to refuse|no longer connected|does not exist/;

function isExpected(error): boolean {
  return error?.reason ? error.reason.key !== "CYZE.Kit.Failed" : MISHAP.test(String(error));
}

/** Once a GM is back and an action has gone through, nothing that was begun may be left half made. */
async function recover({ room, ledger }: Play): Promise<void> {
  for (let done = false, tries = 0; !done; tries++) {
    if (tries > 30) throw new Breach("wholeness", "the table stays blocked");
    if (room.absent.includes("gm")) room.join("gm");
    await room.quiet();
    const { game } = room.seats.find(({ seat }) => seat === "gm") ?? {};
    const rolled = game?.system.api.roll(game.actors.getName("Bystander"), { attribute: "wits", passive: true });
    rolled?.then(() => (done = true), Boolean);
    await room.quiet();
  }
  if (ledger.owed.length) throw new Breach("wholeness", `left half made: ${ledger.owed.join("; ")}`);
  const gm = room.seats.find(({ seat }) => seat === "gm");
  gm?.ChatMessage.deleteDocuments([...gm.game.messages.keys()].slice(0, -CARDS_KEPT)).catch(Boolean);
  await room.quiet();
}

async function playOut(play: Play, { steps, moves }: WorldOptions, tally: Tally, trace: string[]): Promise<void> {
  const { room, ledger, below, pick } = play;
  const bag = (moves ?? Object.keys(MOVES)).flatMap((name) => Array(MOVES[name][0]).fill(name));
  const count = (key: string) => (tally[key] = (tally[key] ?? 0) + 1);

  /** False if the move has nobody to make it, or nothing to act on. */
  function move(name: MoveName): boolean {
    const [, who, make] = MOVES[name];
    const seat = pick(room.seats.filter(({ game }) => who !== "gm" || game.user.isGM));
    if (!seat && who !== "nobody") return false;
    const label = `${who === "nobody" ? "" : seat.seat} ${name}`;
    const made = make(seat, play);
    if (!made) return false;
    trace.push(label);
    Promise.resolve(made).then(
      () => count(name),
      (error) => {
        count(error?.reason?.key.startsWith("CYZE.Kit") ? error.reason.key : "refused");
        trace.push(`  ${label}: ${error}`);
        if (!isExpected(error)) ledger.breaches.push(new Breach("errors", `${label}: ${error.stack}`));
      },
    );
    return true;
  }

  for (let step = 0, recovered = 0; step < steps; ledger.burst++) {
    for (let left = Math.min(1 + below(LONGEST_BURST), steps - step); left; left--, step++) {
      while (!move(pick(bag)));
      count("steps");
      if (below(2)) await room.wait(below(30));
    }
    await room.quiet();
    if (step === steps || step - recovered >= STEPS_BETWEEN_RECOVERIES) {
      await checkAtRest(play);
      await recover(play);
      recovered = step;
    }
    await checkAtRest(play);
    trace.push("(at rest)");
  }
}

/** Adds what happened to `tally`. Rejects at the first breach, with the seed and the last moves and writes. */
export async function playWorld(options: WorldOptions, tally: Tally = {}): Promise<Tally> {
  const { seed, sabotage = () => undefined } = options;
  const { random: trueRandom } = Math;
  const random = (Math.random = seededRandom(Math.imul(seed, 0x9e3779b1)));
  const below = (count: number) => Math.floor(random() * count);
  const trace: string[] = [];
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"], now: Date.UTC(2030, 0) });
  const room = await Room.open(seed % 2 ? 13 : 14, sabotage);
  await room.finished(setStage(room.seats[0]));
  const ledger = new Ledger(room.table.store, trace);
  const onRejection = (error) => isExpected(error) || ledger.breaches.push(new Breach("errors", error.stack));
  process.on("unhandledRejection", onRejection);
  try {
    const pick = (items) => items[below(items.length)];
    await playOut({ room, ledger, below, pick, modes: new Map(), jumpCount: 0 }, options, tally, trace);
    for (const [key, count] of Object.entries(ledger.counts)) tally[key] = (tally[key] ?? 0) + count;
    await room.close().catch(({ message }) => {
      const unexpected = message.split(/\n(?=\w+: )/).filter((line, index) => index && !MISHAP.test(line));
      if (unexpected.length) throw new Breach("errors", unexpected.join("\n"));
    });
    return tally;
  } catch (error) {
    error.message += `\nSTRESS_SEED=${seed}, after:\n${trace.slice(-Number(process.env.STRESS_TRACE ?? 40)).join("\n")}`;
    await room.close().catch(Boolean);
    throw error;
  } finally {
    process.off("unhandledRejection", onRejection);
    Math.random = trueRandom;
    vi.useRealTimers();
  }
}
