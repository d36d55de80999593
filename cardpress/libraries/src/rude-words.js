// @ts-expect-error The package has no types.
import lists from "naughty-words";

/** By language. @type {Record<string, string[]>} */
export const RUDE_WORDS = lists;
