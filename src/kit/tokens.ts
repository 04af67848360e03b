type Token = TokenDocument.Implementation;

export interface Point {
  readonly x: number;
  readonly y: number;
  readonly elevation: number;
}

/** The same on every client. */
export const activeScene = (): Scene.Implementation | null => game.scenes.find(({ active }) => active) ?? null;

/** The scene on this user's screen, or the active one when there is no canvas. */
export const shownScene = (): Scene.Implementation | null => canvas.scene ?? activeScene();

const cellOf = (token: Token): number => token.parent?.grid.size ?? 1;

export function tokenCentre(token: Token): Point {
  const half = cellOf(token) / 2;
  return { x: token.x + token.width * half, y: token.y + token.height * half, elevation: token.elevation };
}

export function tokenCovers(token: Token, { x, y }: Pick<Point, "x" | "y">): boolean {
  const within = (point: number, start: number, cells: number): boolean =>
    point >= start && point < start + cells * cellOf(token);
  return within(x, token.x, token.width) && within(y, token.y, token.height);
}

/** The actor of the topmost token that this user can see at a point of the viewed scene. Needs no canvas. */
export function actorAt(point: Pick<Point, "x" | "y">): Actor.Implementation | null {
  const under = shownScene()?.tokens.filter((token) => (game.user.isGM || !token.hidden) && tokenCovers(token, point));
  return under?.sort((a, b) => a.elevation - b.elevation || a.sort - b.sort).at(-1)?.actor ?? null;
}
