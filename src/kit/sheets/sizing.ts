import { sum } from "../../core/dice.ts";

const USUAL_REM = 16;
const SIDEBAR_WIDTH = 305;
const TOP_MARGIN = 36;

interface Size {
  readonly width?: number | "auto" | undefined;
  readonly height?: number | "auto" | undefined;
}

/** Measured, since the sidebar's column of tabs and the user's interface scale both widen it. */
function besideSidebar(): number {
  const width = document.querySelector("#sidebar")?.getBoundingClientRect().width ?? 0;
  return window.innerWidth - Math.max(SIDEBAR_WIDTH, width);
}

/** Foundry sizes windows in pixels. Given a render's options, this makes a window open in step with the user's type. */
export function openAt({ width = "auto", height = "auto" }: Size, options: { position?: object | undefined }): void {
  const rem = Number.parseFloat(window.getComputedStyle(document.documentElement).fontSize) || USUAL_REM;
  const scaled = (size: number | "auto", room = Infinity) =>
    size === "auto" ? size : Math.min(Math.round((size * rem) / USUAL_REM), Math.max(size, room));
  options.position = { ...options.position, width: scaled(width, besideSidebar()), height: scaled(height) };
}

/** The least covered place for a window, in two rows that start from the sidebar. */
export function freePlace(width: number, others: readonly DOMRect[]): { left: number; top: number } {
  const right = besideSidebar();
  const height = Math.floor((window.innerHeight - TOP_MARGIN) / 2);
  const columns = Math.max(1, Math.floor(right / width));
  const shared = (from: number, to: number, start: number, end: number): number =>
    Math.max(0, Math.min(to, end) - Math.max(from, start));
  const places = Array.from({ length: columns * 2 }, (_, index) => {
    const left = Math.max(0, right - width * (1 + (index % columns)));
    const top = TOP_MARGIN + (index < columns ? 0 : height);
    const areas = others.map(
      (box) => shared(left, left + width, box.left, box.right) * shared(top, top + height, box.top, box.bottom),
    );
    return { left, top, covered: sum(areas) };
  });
  const { left, top } = places.reduce((best, place) => (place.covered < best.covered ? place : best));
  return { left, top };
}
