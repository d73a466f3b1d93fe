import { expect, test } from "vitest";
import { BATTLESHIP_WORDS } from "../../cli/games/battleship/words.ts";
import { ENCHANT_WORDS } from "../../cli/games/enchant/typed.ts";
import { PLAYER_WORDS } from "../../cli/player/words.ts";
import { ROOM_WORDS } from "../../cli/room/words.ts";
import { WORDS } from "../../cli/shell/words.ts";
import { REVIEW_WORDS } from "../../games/battleship/coach/review-words.ts";
import { COMMENTARY_WORDS } from "../../games/set-i-mig/commentary.ts";
import { BACKUP_WORDS, SERVER_WORDS } from "../../local-server/words.ts";
import { FOLDER_WORDS } from "../../system/data-folder.ts";
import { LANGS } from "../../words/language.ts";

test.each(LANGS)("no text in %s drops a value that the English one is given", (lang) => {
  for (const words of [
    WORDS,
    BATTLESHIP_WORDS,
    ENCHANT_WORDS,
    PLAYER_WORDS,
    REVIEW_WORDS,
    COMMENTARY_WORDS,
    ROOM_WORDS,
    FOLDER_WORDS,
    SERVER_WORDS,
    BACKUP_WORDS,
  ]) {
    for (const [key, english] of Object.entries(words.en)) {
      if (typeof english !== "function") continue;
      const values = Array.from({ length: english.length }, (_, index) => `<${index}>`);
      const said = JSON.stringify(words[lang][key](...values));
      for (const value of values) expect(said, key).toContain(value);
    }
  }
});
