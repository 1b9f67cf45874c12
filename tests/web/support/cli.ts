import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export function fromEnvironment(name: string): string {
  const value = process.env[name];
  if (!value) throw new Error(`${name} is not set; run the tests with ctest`);
  return value;
}

const scratch = mkdtempSync(join(tmpdir(), "silt-web-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** Returns a path in a new folder, which goes when the tests end. */
export function scratchPath(name: string): string {
  return join(mkdtempSync(join(scratch, "each-")), name);
}

export function scratchFile(name: string, content: string): string {
  const path = scratchPath(name);
  writeFileSync(path, content);
  return path;
}

/** Throws unless `silt-cli` succeeds. */
export function cli(...args: string[]): string {
  return execFileSync(fromEnvironment("SILT_CLI"), args, { encoding: "utf8" });
}

export function exportPage(...args: string[]): string {
  const page = scratchPath("game.html");
  cli("export", ...args, "-o", page);
  return page;
}

export interface Report {
  hash: string;
  counts: Record<string, number>;
  step_cpu_ms: number;
}

export function runNatively(scene: string, ticks: number): Report {
  return JSON.parse(
    cli("run", scene, "--ticks", String(ticks), "--threads", "1", "--json"),
  ) as Report;
}
