import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** Like `Math.random`, but the same for the same seed. */
export function seededRandom(seed: number): () => number {
  const generator = xoroshiro128plus(seed);
  return () => uniformFloat64(generator);
}

/** `count` faces, of which the first `successes` are sixes. None is a bane. */
export const faces = (count, successes = 0) => Array.from({ length: count }, (_, index) => (index < successes ? 6 : 3));
