const USUAL_REM = 16;

interface Size {
  readonly width?: number | "auto" | undefined;
  readonly height?: number | "auto" | undefined;
}

/** Foundry sizes windows in pixels. Given a render's options, this makes a window open in step with the user's type. */
export function openAt({ width = "auto", height = "auto" }: Size, options: { position?: object | undefined }): void {
  const rem = Number.parseFloat(window.getComputedStyle(document.documentElement).fontSize) || USUAL_REM;
  const scaled = (size: number | "auto") => (size === "auto" ? size : Math.round((size * rem) / USUAL_REM));
  options.position = { ...options.position, width: scaled(width), height: scaled(height) };
}
