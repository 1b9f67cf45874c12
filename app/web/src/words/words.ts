import { chinese } from "./chinese";
import { english } from "./english";
import { german } from "./german";
import { spanish } from "./spanish";

const tables = { en: english, de: german, es: spanish, zh: chinese };

function isKnown(code: string): code is keyof typeof tables {
  return Object.keys(tables).includes(code);
}

/** The first of the browser's languages that the page speaks. */
export const language =
  [...navigator.languages, navigator.language]
    .map((tag) => tag.toLowerCase().replace(/-.*/, ""))
    .find(isKnown) ?? "en";

export const words = tables[language];

/** Puts the values in the places of %1 and %2. */
export function fill(text: string, ...values: (string | number)[]): string {
  return text.replace(/%(\d)/g, (_, place: string) => String(values[Number(place) - 1]));
}
