/** The chance of at least one success, pushing as often as allowed: a 1 stays, and a 2 to 5 is thrown again. */
export function successChance(dice: number, pushes = 0): number {
  let miss = 5 / 6;
  for (let push = 0; push < pushes; push++) miss = 1 / 6 + (4 / 6) * miss;
  return 1 - miss ** Math.max(0, dice);
}

export function isRerollable(face: number): boolean {
  return face !== 1 && face !== 6;
}

/** For dice as they lie: the chance that a push adds a success, and the chance that it costs a point. */
export function pushOdds(faces: readonly number[]): { readonly gain: number; readonly risk: number } {
  const anyOf = successChance(faces.filter(isRerollable).length);
  return { gain: anyOf, risk: faces.includes(1) ? 1 : anyOf };
}
