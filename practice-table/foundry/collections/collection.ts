type Visitor<V, R> = (value: V, index: number) => R;

// A Map's iterator yields pairs, and a Collection's yields values, so the base is typed without it.
const KeyedMap = Map as unknown as new <V>(entries?: Iterable<readonly [string, V]>) => Pick<
  Map<string, V>,
  "size" | "keys" | "values" | "entries"
> & {
  get(key: string): V | undefined;
  set(key: string, value: V): unknown;
  has(key: string): boolean;
  delete(key: string): boolean;
  clear(): void;
};

/** Foundry's Map that iterates over its values. */
export class Collection<V> extends KeyedMap<V> {
  [Symbol.iterator](): IterableIterator<V> {
    return this.values();
  }

  get contents(): V[] {
    return [...this.values()];
  }

  override get(key: string | null | undefined, { strict = false } = {}): V | undefined {
    const value = super.get(key ?? "");
    if (strict && value === undefined) throw new Error(`The key ${key} does not exist in the ${this.constructor.name}`);
    return value;
  }

  getName(name: string, { strict = false } = {}): V | undefined {
    const value = this.find((entry) => (entry as { name?: string }).name === name);
    if (strict && value === undefined) throw new Error(`An entry with name ${name} does not exist in the collection`);
    return value;
  }

  find(test: Visitor<V, unknown>): V | undefined {
    return this.contents.find(test);
  }

  filter(test: Visitor<V, unknown>): V[] {
    return this.contents.filter(test);
  }

  some(test: Visitor<V, unknown>): boolean {
    return this.contents.some(test);
  }

  every(test: Visitor<V, unknown>): boolean {
    return this.contents.every(test);
  }

  map<R>(transform: Visitor<V, R>): R[] {
    return this.contents.map(transform);
  }

  forEach(visit: Visitor<V, unknown>): void {
    this.contents.forEach(visit);
  }

  reduce<R>(step: (total: R, value: V, index: number) => R, initial: R): R {
    return this.contents.reduce(step, initial);
  }

  toJSON(): unknown[] {
    return this.map((value) => (value as { toJSON?: () => unknown }).toJSON?.() ?? value);
  }
}
