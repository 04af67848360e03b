import { closestTo } from "./sheets/dragging.ts";

/** Outside fields and forms, Foundry takes Tab to cycle tokens and Space to pause. In what matches, they keep their use. */
export function keepKeysIn(selector: string): void {
  document.body.addEventListener("keydown", (event) => {
    if (["Tab", " "].includes(event.key) && closestTo(event, selector)) event.stopPropagation();
  });
}
