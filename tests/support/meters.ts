// What the browser benchmarks share: Chromium's own counters, and a fair way to compare two things.
import type { Seat } from "./browser-seat.ts";

export async function metersOf(seat: Seat) {
  const session = await seat.context().newCDPSession(seat);
  // The thread's own clock stands still while the machine is busy with something else.
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const read = async (): Promise<Record<string, number>> => {
    const { metrics } = await session.send("Performance.getMetrics");
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  };
  const cpu = async (): Promise<number> => 1000 * (await read()).ThreadTime;

  return {
    /** The milliseconds of CPU that the page's main thread spends on some work, and on painting it. */
    async cpuOf(work: () => Promise<unknown>): Promise<number> {
      const before = await cpu();
      await work();
      await afterPaint(seat);
      return (await cpu()) - before;
    },

    /** What garbage collection leaves. */
    async retained() {
      await afterPaint(seat);
      // One pass frees the scripts' handles, and the next the nodes that they held.
      for (let pass = 0; pass < 2; pass++) await session.send("HeapProfiler.collectGarbage");
      const { JSHeapUsedSize, Nodes, JSEventListeners } = await read();
      return { kilobytes: JSHeapUsedSize / 1000, nodes: Nodes, listeners: JSEventListeners };
    },
  };
}

export const afterPaint = (seat: Seat) =>
  seat.evaluate(() => new Promise((painted) => requestAnimationFrame(() => setTimeout(painted))));

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

type Figures = Record<string, number>;

/** Runs the sides in turn, so that a busy machine slows them alike, and gives the median of each figure of each. */
export async function inTurn(
  sides: (() => Promise<Figures>)[],
  { runs, warmUps }: { runs: number; warmUps: number },
): Promise<Figures[]> {
  const samples = sides.map((): Figures[] => []);
  for (let run = -warmUps; run < runs; run++) {
    const order = [...sides.keys()];
    for (const side of run % 2 ? order.reverse() : order) {
      const figures = await sides[side]();
      if (run >= 0) samples[side].push(figures);
    }
  }
  return samples.map((taken) =>
    Object.fromEntries(Object.keys(taken[0]).map((name) => [name, median(taken.map((figures) => figures[name]))])),
  );
}
