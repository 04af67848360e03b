/** The actor of the topmost token that this user can see at a point of the viewed scene. Needs no canvas. */
export function actorAt({ x, y }: { readonly x: number; readonly y: number }): Actor.Implementation | null {
  const scene = game.scenes.viewed;
  if (!scene) return null;
  const cell = scene.grid.size;
  const within = (point: number, start: number, cells: number): boolean =>
    point >= start && point < start + cells * cell;
  const under = scene.tokens.filter(
    (token) => (game.user.isGM || !token.hidden) && within(x, token.x, token.width) && within(y, token.y, token.height),
  );
  return under.sort((a, b) => a.elevation - b.elevation || a.sort - b.sort).at(-1)?.actor ?? null;
}
