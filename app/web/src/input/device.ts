export type Device = "keyboard" | "touch" | "gamepad";

let current: Device = matchMedia("(pointer: coarse)").matches ? "touch" : "keyboard";

/** Returns what the player last used. The hints and the on-screen controls go by it. */
export function device(): Device {
  return current;
}

export function noteDevice(used: Device): void {
  if (document.body.dataset["device"] !== used) document.body.dataset["device"] = used;
  current = used;
}
