import { listing as battleship } from "../battleship/listing.ts";
import { listing as enchant } from "../enchant/listing.ts";
import { listing as setIMig } from "../set-i-mig/listing.ts";
import type { Listing } from "../shell/game-page.ts";

/** The games on the home page, with their own types forgotten. */
export const LISTINGS = [battleship, setIMig, enchant] as Listing[];
