import type { Data } from "../host.ts";
import type { TabsConfig } from "./options.ts";

export function describeTabs(config: TabsConfig, group: string, current?: string | null): Record<string, Data> {
  const entries = config.tabs.map((tab): [string, Data] => {
    const active = tab.id === current;
    const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
    const label = tab.label ?? (config.labelPrefix && `${config.labelPrefix}.${tab.id}`);
    return [tab.id, { ...tab, group, active, cssClass, label }];
  });
  return Object.fromEntries(entries);
}

export function showTab(content: HTMLElement, tab: string, group: string): void {
  const links = [...content.querySelectorAll<HTMLElement>(`.tabs [data-group="${group}"]`)];
  if (!links.some((link) => link.dataset.tab === tab)) {
    throw new Error(`No element inside ".tabs" has the group "${group}" and the tab "${tab}".`);
  }
  for (const element of [...links, ...content.querySelectorAll<HTMLElement>(`.tab[data-group="${group}"]`)]) {
    element.classList.toggle("active", element.dataset.tab === tab);
  }
  // Foundry marks buttons this way, and knows nothing of aria-selected.
  for (const link of links) {
    if (link.tagName === "BUTTON") link.setAttribute("aria-pressed", String(link.dataset.tab === tab));
  }
}
