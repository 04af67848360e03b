/** With no canvas to point at, the scene list chooses positions itself. */
import type { Data, Doc, List, Token } from "../host.ts";

interface Rectangle {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Region extends Doc {
  behaviors: List<Doc>;
  shapes: Rectangle[];
  tokens: Set<Token>;
  testPoint(point: { x: number; y: number }): boolean;
}

export interface Scene extends Doc {
  active: boolean;
  grid: { size: number };
  tokens: List<Token>;
  regions: List<Region>;
  activate(): Promise<unknown>;
}

/** A square that no token stands on, so that a point names one token: inside the region, or else outside them all. */
export function freeSpot(scene: Scene, region?: Region): { x: number; y: number } {
  const { size } = scene.grid;
  const area = region?.shapes[0] ?? { x: 0, y: 0, width: 1000 * size, height: size };
  for (let y = area.y; y < area.y + area.height; y += size) {
    for (let x = area.x; x < area.x + area.width; x += size) {
      const centre = { x: x + size / 2, y: y + size / 2 };
      const isRight = region?.testPoint(centre) ?? !scene.regions.contents.some((other) => other.testPoint(centre));
      const isTaken = scene.tokens.contents.some(
        (token) => Math.abs(token.x - x) < size && Math.abs(token.y - y) < size,
      );
      if (isRight && !isTaken) return { x, y };
    }
  }
  return { x: area.x, y: area.y };
}

/** A rectangle for a new region, below all the others. */
export function freeArea({ grid: { size }, regions }: Scene): Data {
  const bottoms = regions.contents.flatMap(({ shapes }) => shapes.map(({ y, height }) => y + height));
  return { type: "rectangle", x: 0, y: Math.max(2 * size, ...bottoms), width: 5 * size, height: 5 * size };
}
