function extend(target: object, methods: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(methods)) {
    if (!(name in target)) Object.defineProperty(target, name, { value, configurable: true, writable: true });
  }
}

/** The few of Foundry's additions to JavaScript's own objects that systems lean on. */
export function extendPrimitives(): void {
  extend(Math, { clamp: (value: number, min: number, max: number) => Math.min(max, Math.max(value, min)) });
  extend(Number, {
    isNumeric: (value: unknown) => !Array.isArray(value) && value !== null && value !== "" && !isNaN(Number(value)),
  });
  extend(Array, { fromRange: (length: number, min = 0) => Array.from({ length }, (_, index) => index + min) });
  extend(String.prototype, {
    capitalize(this: string) {
      return this.charAt(0).toUpperCase() + this.slice(1);
    },
  });
  extend(Set.prototype, {
    first(this: Set<unknown>) {
      return [...this][0];
    },
    map(this: Set<unknown>, transform: (value: unknown) => unknown) {
      return new Set([...this].map(transform));
    },
    filter(this: Set<unknown>, test: (value: unknown) => boolean) {
      return new Set([...this].filter(test));
    },
    find(this: Set<unknown>, test: (value: unknown) => boolean) {
      return [...this].find(test);
    },
    some(this: Set<unknown>, test: (value: unknown) => boolean) {
      return [...this].some(test);
    },
  });
}
