// Four seats on a simulated clock, so that a seed replays the same races and no delay is really waited for.
import { setImmediate as nextTask } from "node:timers/promises";
import { vi } from "vitest";
import { type Generation, SEATS, type SeatName } from "../../practice-table/store/protocol.ts";
import { openTable, type Seat, type Table } from "../support/headless.ts";

export type Invariant = "agreement" | "cost" | "range" | "deck" | "secrecy" | "wholeness" | "errors";

export class Breach extends Error {
  constructor(invariant: Invariant, detail: string) {
    super(`${invariant}: ${detail}`);
  }
}

/** Tasks in a row with nothing sent or received, after which only a timer can move things on. */
const IDLE_TASKS = 2;
const PATIENCE_MS = 120_000;

export class Room {
  readonly table: Table;
  /** The seats that are online or loading. */
  readonly #windows = new Map<SeatName, Seat | null>();
  readonly #opened: Seat[] = [];
  readonly #sittings = new Set<Promise<unknown>>();
  readonly #prepare: (seat: Seat) => void;

  constructor(table: Table, prepare: (seat: Seat) => void) {
    this.table = table;
    this.#prepare = prepare;
  }

  static async open(foundry: Generation, prepare: (seat: Seat) => void): Promise<Room> {
    const room = new Room(await openTable({ foundry, cast: false, shared: true }), prepare);
    for (const name of SEATS) {
      room.join(name);
      await room.quiet();
    }
    return room;
  }

  get seats(): Seat[] {
    return [...this.#windows.values()].filter((seat) => seat?.game?.ready);
  }

  get absent(): SeatName[] {
    return SEATS.filter((name) => !this.#windows.has(name));
  }

  join(name: SeatName): void {
    this.#windows.set(name, null);
    const before = (seat) => {
      Object.assign(seat, { seat: name, setTimeout, clearTimeout });
      // Drawing is most of a seat's work. The secrecy check draws the cards that it reads.
      seat.CONFIG.ui.chat.prototype.updateMessage = seat.CONFIG.ui.combat.prototype.render = async () => undefined;
      this.#prepare(seat);
      this.#windows.set(name, seat);
      this.#opened.push(seat);
    };
    const sitting = this.table.seat(name, { before, lang: name.endsWith("2") ? "fr" : "en" });
    this.#sittings.add(sitting);
  }

  /** Lets so much simulated time go by. */
  async wait(milliseconds: number): Promise<void> {
    const end = Date.now() + milliseconds;
    setTimeout(() => undefined, milliseconds);
    await this.#run(() => Date.now() >= end);
  }

  /** Runs until nothing is on its way and no timer is left. */
  async quiet(): Promise<void> {
    const end = Date.now() + PATIENCE_MS;
    await this.#run(() => !vi.getTimerCount() || Date.now() > end);
    if (vi.getTimerCount()) throw new Breach("errors", "the table never comes to rest");
    const online = [...this.table.store.lines].map(({ userId }) => userId);
    for (const [name, seat] of this.#windows) if (!online.includes(seat?.game.userId)) this.#windows.delete(name);
  }

  async finished<Result>(work: Promise<Result>): Promise<Result> {
    work.catch(() => undefined);
    await this.quiet();
    return work;
  }

  /** Rejects if a seat has logged an error. */
  async close(): Promise<void> {
    await this.quiet();
    await Promise.allSettled(this.#sittings);
    // happy-dom keeps every window that was not closed, and a long run opens thousands.
    await this.table.close().finally(() => Promise.all(this.#opened.map(({ happyDOM }) => happyDOM.close())));
  }

  async #run(done: () => boolean): Promise<void> {
    for (;;) {
      for (let idle = 0; idle < IDLE_TASKS; idle++) {
        await nextTask();
        if (this.table.delivering()) idle = -1;
      }
      if (done()) return;
      vi.advanceTimersToNextTimer();
    }
  }
}
