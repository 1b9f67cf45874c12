import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fromEnvironment } from "./cli";

export const examples = join(fromEnvironment("SILT_SOURCE_DIR"), "resources/examples");

/** Returns the names of the examples that are scenes. */
export function exampleNames(): string[] {
  return readdirSync(examples).filter((name) => existsSync(join(examples, name, "scene.json")));
}
