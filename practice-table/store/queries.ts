import type { Line } from "./line.ts";
import type { SeatMessage } from "./protocol.ts";

interface OpenQuery {
  asker: Line;
  target: Line;
  id: number;
  timer?: ReturnType<typeof setTimeout>;
}

/** Carries `User#query` from one seat to another, and the answer back. The target is not told who asked. */
export class QueryRelay {
  readonly #open = new Map<number, OpenQuery>();
  #lastId = 0;

  ask(asker: Line, target: Line | undefined, query: Extract<SeatMessage, { kind: "query" }>): void {
    const { id, name, data, timeout, userId } = query;
    if (!target) throw new Error(`User [${userId}] is not active`);
    const queryId = ++this.#lastId;
    const expire = (): void => {
      this.answer(queryId, { error: "operation has timed out" });
    };
    this.#open.set(queryId, { asker, target, id, timer: timeout ? setTimeout(expire, timeout) : undefined });
    target.send({ kind: "query", queryId, name, data, timeout });
  }

  answer(queryId: number, { result, error }: { result?: unknown; error?: string }): void {
    const query = this.#open.get(queryId);
    if (!query) return;
    this.#open.delete(queryId);
    clearTimeout(query.timer);
    query.asker.send({ kind: "reply", id: query.id, result, error });
  }

  drop(line: Line): void {
    for (const [queryId, { target }] of this.#open) {
      if (target === line) this.answer(queryId, { error: `User [${line.userId}] has disconnected` });
    }
  }
}
