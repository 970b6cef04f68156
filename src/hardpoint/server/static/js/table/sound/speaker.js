// When a sound may be heard: after the player's first gesture, in a tab that is in sight, with the switch on.

import { checkbox } from "../../dom.js";
import { recall, remember } from "../../memory.js";
import { outlet, synthesise } from "./voices.js";

const SLOT = 0.06; // seconds within which two of the same sound are one

/** @type {AudioContext | null} */
let context = null;
/** @type {AudioNode | null} what is sounding, or about to, goes through this */
let channel = null;
/** @type {Map<string, number>} when each sound of each slot is due */
const booked = new Map();

const switchedOn = () => recall("sound", true);

/** Browsers let sound start only in answer to a gesture. */
function wake() {
  if (!switchedOn() || !navigator.userActivation.isActive) return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => {}); // there may be no speakers
}

/**
 * @param {Parameters<typeof synthesise>[1]} name
 * @param {number} delay milliseconds
 */
export function sound(name, delay = 0) {
  if (context?.state !== "running" || document.hidden || !switchedOn()) return;
  const when = context.currentTime + delay / 1000;
  for (const [slot, due] of booked) if (due < context.currentTime - SLOT) booked.delete(slot);
  const slot = `${name} ${Math.floor(when / SLOT)}`;
  if (booked.has(slot)) return;
  booked.set(slot, when);
  synthesise((channel ??= outlet(context)), name, when);
}

/** Cut off whatever is sounding or about to. */
export function hush() {
  channel?.disconnect();
  channel = null;
  booked.clear();
}

export function soundSwitch() {
  return checkbox("Sound", switchedOn(), (on) => {
    remember("sound", on);
    hush();
    wake();
    sound("turn");
  });
}

for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, wake, true);
document.addEventListener("visibilitychange", hush);
