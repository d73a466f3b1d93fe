import type { Enchant } from "../../../games/enchant/types.ts";
import type { SceneContext } from "../../match/game-page.ts";
import { openForm } from "../../ui/form-dialog.ts";
import { weaponFields } from "./weapon-fields.ts";
import { words } from "./words.ts";

export function askForWeapon(context: SceneContext<Enchant>, done: () => void): void {
  const { element, value } = weaponFields();
  openForm({
    title: words.add,
    action: words.add,
    fields: element,
    read: value,
    send: (weapon) => context.move({ type: "add", weapon }, { anytime: true, quiet: true }),
    draft: `weapon.${context.ticket.id}`,
    done,
  });
}
