import { askRooms } from "../../system/server.ts";
import { logLines } from "../data/log-file.ts";
import { showHostLink, showInvitation, showRoom, watchRoom } from "../room/host.ts";
import { type RoomPlace, readRoom } from "../room/place.ts";
import type { Context } from "../shell/context.ts";
import { saveDownload } from "../shell/files.ts";
import type { Command } from "./command.ts";
import { inRoom, inRoomAlone } from "./in-room.ts";

/** For anyone who has the room's code. */
export const ONLOOKER_COMMANDS: Command<{ follow?: boolean; host?: boolean }>[] = [
  {
    syntax: "show <CODE...>",
    about: {
      en: "show the standings",
      es: "muestra la clasificación",
      ca: "mostra la classificació",
    },
    flags: [
      {
        syntax: "--follow",
        about: {
          en: "at each change, until the end",
          es: "con cada cambio, hasta el final",
          ca: "a cada canvi, fins al final",
        },
      },
    ],
    run: inRoomAlone((context, place, { follow }) => (follow ? watchRoom : showRoom)(context, place)),
  },
  {
    syntax: "link <CODE...>",
    about: {
      en: "show the link and QR code to join",
      es: "muestra el enlace y el QR para entrar",
      ca: "mostra l'enllaç i el QR per entrar-hi",
    },
    flags: [
      {
        syntax: "--host",
        about: {
          en: "the secret link to the controls instead",
          es: "el enlace secreto a los controles",
          ca: "el secret, que obre els controls",
        },
      },
    ],
    run: inRoomAlone(async (context, place, { host }) => {
      await readRoom(context, place);
      await (host ? showHostLink : showInvitation)(context, place);
    }),
  },
  {
    syntax: "csv <CODE> [FILE]",
    about: {
      en: "save the standings as a spreadsheet",
      es: "guarda la clasificación como hoja de cálculo",
      ca: "desa la classificació com a full de càlcul",
    },
    run: inRoom(async (context, { server, code }, _, file = `${code}.csv`) =>
      saveDownload(context, file, await askRooms(server, (api) => api.standingsCsv(code))),
    ),
  },
  {
    syntax: "log <CODE> [FILE]",
    about: {
      en: "print or save the log of its matches",
      es: "imprime o guarda el registro de sus partidas",
      ca: "imprimeix o desa el registre de les partides",
    },
    run: inRoom(saveLog),
  },
];

async function saveLog(context: Context, { server, code }: RoomPlace, _: object, file = "-"): Promise<void> {
  const lines = logLines(await askRooms(server, (api) => api.log(code)));
  await saveDownload(context, file, lines.map((line) => `${line}\n`).join(""));
}
