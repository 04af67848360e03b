/** Names that promises, serialisers and test runners probe on any object. */
const PROBES =
  /^(then|toJSON|asymmetricMatch|nodeType|tagName|hasAttribute|toHTML|length|_isMockFunction|\$\$.*|@@.*|__.*)$/;

/** Wraps a namespace so that reading a member it lacks throws, unless that member is known to be absent. */
export function strict<T extends object>(
  name: string,
  members: T,
  absent: readonly string[] | ((key: string) => boolean) = [],
): T {
  return new Proxy(members, {
    get(target, key, receiver): unknown {
      if (typeof key === "symbol" || key in target) return Reflect.get(target, key, receiver);
      if (PROBES.test(key) || (typeof absent === "function" ? absent(key) : absent.includes(key))) return undefined;
      throw new Error(`${name}.${key} is not part of the practice table's Foundry API, or does not exist yet.`);
    },
  });
}

export function deprecation(name: string, advice: string): Error {
  return new Error(`${name} is deprecated in Foundry: ${advice}`);
}

/** Makes a member throw where Foundry would log a deprecation warning. */
export function deprecated(object: object, key: string, advice: string): void {
  Object.defineProperty(object, key, {
    configurable: true,
    get() {
      throw deprecation(key, advice);
    },
  });
}
