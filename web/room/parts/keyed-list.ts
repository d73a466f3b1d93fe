export interface Row<Item> {
  element: HTMLElement;
  show(item: Item): void;
  dispose?(): void;
}

/** A list whose rows outlive its changes, so that a press, the focus and the scroll are never lost to one. */
export class KeyedList<Item extends { id: string }> {
  private rows = new Map<string, Row<Item>>();

  constructor(
    readonly element: HTMLElement,
    private readonly makeRow: (item: Item) => Row<Item>,
  ) {}

  show(items: Item[]): void {
    const focused = document.activeElement as HTMLElement;
    const rows = new Map(items.map((item) => [item.id, this.rows.get(item.id) ?? this.makeRow(item)]));
    for (const [id, row] of this.rows) {
      if (rows.has(id)) continue;
      row.dispose?.();
      row.element.remove();
    }
    this.rows = rows;
    items.forEach((item, place) => {
      const row = rows.get(item.id) as Row<Item>;
      const occupant = this.element.children[place] ?? null;
      if (occupant !== row.element) this.element.insertBefore(row.element, occupant);
      row.show(item);
    });
    if (focused !== document.activeElement) focused.focus({ preventScroll: true });
  }
}

/** Makes a row's `show` skip an item that has not changed. */
export function onChange<Item>(draw: (item: Item) => void): (item: Item) => void {
  let drawn: string | undefined;
  return (item) => {
    const text = JSON.stringify(item);
    if (text !== drawn) draw(item);
    drawn = text;
  };
}
