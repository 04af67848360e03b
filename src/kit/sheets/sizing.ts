const USUAL_REM = 16;

/** Foundry sizes windows in pixels. This makes a size meant for the usual type follow the user's own. */
export function scaled(pixels: number): number {
  const rem = Number.parseFloat(window.getComputedStyle(document.documentElement).fontSize);
  return Math.round((pixels * (rem || USUAL_REM)) / USUAL_REM);
}
