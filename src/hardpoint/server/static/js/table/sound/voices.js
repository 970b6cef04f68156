// What each sound is made of: a few tones and bursts of filtered noise that slide in pitch and die away.

/**
 * `wave` is an oscillator's shape, or the filter that noise goes through. `pitch` is in hertz, first and last.
 * @typedef {{wave: OscillatorType | "lowpass" | "bandpass", pitch: number[], level: number, seconds: number, at?: number, attack?: number}} Voice
 */

/** @type {(pitches: number[], gap: number, seconds: number) => Voice[]} */
const chime = (pitches, gap, seconds) =>
  pitches.map((pitch, n) => ({ wave: "triangle", pitch: [pitch, pitch], level: 0.07, seconds, at: n * gap }));

/** @type {(size: number) => Voice[]} */
const boom = (size) => [
  { wave: "lowpass", pitch: [1400 / size, 90], level: 0.3, seconds: 0.5 * size },
  { wave: "sine", pitch: [110, 38], level: 0.07 * size, seconds: 0.4 * size },
];

/** @satisfies {Record<string, Voice[]>} */
export const SOUNDS = {
  shell: [
    { wave: "lowpass", pitch: [2600, 300], level: 0.14, seconds: 0.14 },
    { wave: "sine", pitch: [190, 60], level: 0.08, seconds: 0.12 },
  ],
  missile: [{ wave: "bandpass", pitch: [400, 2200], level: 0.18, seconds: 0.5, attack: 0.12 }],
  beam: [
    { wave: "triangle", pitch: [1500, 320], level: 0.05, seconds: 0.28 },
    { wave: "sine", pitch: [1530, 330], level: 0.03, seconds: 0.28 },
  ],
  net: [
    { wave: "triangle", pitch: [220, 660], level: 0.05, seconds: 0.35, attack: 0.04 },
    { wave: "bandpass", pitch: [3000, 1200], level: 0.06, seconds: 0.3, attack: 0.04 },
  ],
  strike: [{ wave: "bandpass", pitch: [3200, 600], level: 0.16, seconds: 0.2, attack: 0.06 }],
  hit: [
    { wave: "bandpass", pitch: [1800, 700], level: 0.14, seconds: 0.09 },
    { wave: "triangle", pitch: [260, 120], level: 0.07, seconds: 0.12 },
  ],
  blast: boom(1),
  wreck: boom(2),
  dice: [0, 0.07, 0.12, 0.2, 0.25].map((at, n) => ({
    wave: /** @type {const} */ ("bandpass"),
    pitch: [2600 - 500 * (n % 3), 1500],
    level: 0.18 - 0.025 * n,
    seconds: 0.035,
    at,
  })),
  card: [{ wave: "bandpass", pitch: [1800, 5200], level: 0.08, seconds: 0.13, attack: 0.04 }],
  turn: chime([587, 880], 0.1, 0.4),
  won: chime([523, 659, 784, 1047], 0.13, 0.9),
  lost: chime([392, 311, 262], 0.24, 1),
};

const CEILING = 0.3; // of full scale, however many sounds play at once
const FAINT = 0.001;

/**
 * A way into the speakers that rounds off whatever would pass the ceiling.
 * @param {BaseAudioContext} context
 */
export function outlet(context) {
  const curve = Float32Array.from({ length: 1025 }, (_, n) => CEILING * Math.tanh((n / 512 - 1) / CEILING));
  const limiter = new WaveShaperNode(context, { curve });
  limiter.connect(context.destination);
  return limiter;
}

/** @type {AudioBuffer | undefined} */
let noise;

/** @param {BaseAudioContext} context */
function hiss(context) {
  if (!noise) {
    noise = new AudioBuffer({ length: context.sampleRate, sampleRate: context.sampleRate });
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => 2 * Math.random() - 1),
      0,
    );
  }
  return new AudioBufferSourceNode(context, { buffer: noise, loop: true });
}

/**
 * @param {AudioNode} into
 * @param {keyof typeof SOUNDS} name
 * @param {number} when by the context's clock
 */
export function synthesise(into, name, when) {
  const { context } = into;
  for (const { wave, pitch, level, seconds, at = 0, attack = 0.004 } of /** @type {Voice[]} */ (SOUNDS[name])) {
    const [start, end] = [when + at, when + at + seconds];
    const pitched =
      wave === "lowpass" || wave === "bandpass"
        ? new BiquadFilterNode(context, { type: wave })
        : new OscillatorNode(context, { type: wave });
    const source = pitched instanceof OscillatorNode ? pitched : hiss(context);
    const envelope = new GainNode(context, { gain: 0 });
    pitched.frequency.setValueAtTime(pitch[0], start);
    pitched.frequency.exponentialRampToValueAtTime(pitch[1], end);
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(level, start + attack);
    envelope.gain.exponentialRampToValueAtTime(FAINT, end);
    if (source !== pitched) source.connect(pitched);
    pitched.connect(envelope).connect(into);
    source.start(start);
    source.stop(end);
  }
}
