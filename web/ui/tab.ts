let flag = "";

/** Starts the tab's title with something to see from another tab, or takes it away. */
export function flagTab(text: string | false): void {
  const title = document.title.replace(flag, "");
  flag = text ? `● ${text} · ` : "";
  document.title = flag + title;
}
