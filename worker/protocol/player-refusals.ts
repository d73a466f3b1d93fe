import { refuser } from "../../engine/outcome.ts";

const refuse = refuser({ token_required: 401, wrong_token: 401, key_reused: 409 });

export const PLAYER_REQUIRED = refuse("token_required", {
  en: "That takes a player's token, and none was sent.",
  es: "Para eso hace falta el token de un jugador, y no se ha enviado ninguno.",
  ca: "Per fer això cal el token d'un jugador, i no se n'ha enviat cap.",
});

export const NO_SUCH_PLAYER = refuse("wrong_token", {
  en: "That token belongs to no player here. The player may have been deleted.",
  es: "Ese token no es de ningún jugador de aquí. Puede que se haya borrado.",
  ca: "Aquest token no és de cap jugador d'aquí. Potser s'ha esborrat.",
});

export const KEY_OF_DELETED_PLAYER = refuse("key_reused", {
  en: "That key made a player who has been deleted. Send a new, random one.",
  es: "Esa clave creó un jugador que se ha borrado. Envía una nueva, al azar.",
  ca: "Aquesta clau va crear un jugador que s'ha esborrat. Envia'n una de nova, a l'atzar.",
});
