import { listing as battleship } from "../games/battleship/listing.ts";
import { listing as enchant } from "../games/enchant/listing.ts";
import { listing as setIMig } from "../games/set-i-mig/listing.ts";
import type { Listing } from "../match/game-page.ts";

/** The games on the home page, with their own types forgotten. */
export const LISTINGS = [battleship, setIMig, enchant] as Listing[];
