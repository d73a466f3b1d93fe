/** A tone, or noise through a filter, that slides between two pitches. Times are in seconds. */
type Note = [wave: OscillatorType | "noise", fromHz: number, toHz: number, length: number, delay?: number];

function melody(wave: OscillatorType, pitches: number[], beat: number): Note[] {
  return pitches.map((pitch, index) => [wave, pitch, pitch, beat * 2.5, beat * index]);
}

const SOUNDS = {
  turn: melody("sine", [660, 880], 0.08),
  miss: [["noise", 2400, 400, 0.35]],
  hit: [
    ["noise", 900, 120, 0.4],
    ["triangle", 160, 50, 0.3],
  ],
  sunk: [
    ["noise", 700, 60, 0.9],
    ["triangle", 220, 35, 0.9],
  ],
  card: [["noise", 6000, 2000, 0.09]],
  coin: melody("triangle", [988, 1319], 0.08),
  bust: [["sawtooth", 190, 70, 0.4]],
  spell: melody("sine", [784, 988, 1175, 1568], 0.055),
  fizzle: [
    ["noise", 4000, 300, 0.5],
    ["sine", 520, 130, 0.5],
  ],
  win: melody("triangle", [523, 659, 784, 1047], 0.12),
  lose: melody("triangle", [392, 330, 262], 0.18),
} satisfies Record<string, Note[]>;

export type SoundName = keyof typeof SOUNDS;

const VOLUME = 0.18;
const SILENCE = 0.001;
const audio = new AudioContext();

const noise = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
noise.copyToChannel(
  Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
  0,
);

function voice(wave: Note[0]): [AudioScheduledSourceNode, OscillatorNode | BiquadFilterNode] {
  if (wave !== "noise") {
    const oscillator = new OscillatorNode(audio, { type: wave });
    return [oscillator, oscillator];
  }
  const source = new AudioBufferSourceNode(audio, { buffer: noise });
  const filter = new BiquadFilterNode(audio, { type: "lowpass" });
  source.connect(filter);
  return [source, filter];
}

export function synthesize(name: SoundName): void {
  audio.resume();
  for (const [wave, fromHz, toHz, length, delay = 0] of SOUNDS[name] as Note[]) {
    const start = audio.currentTime + delay;
    const end = start + length;
    const [source, pitched] = voice(wave);
    const envelope = new GainNode(audio);
    pitched.frequency.setValueAtTime(fromHz, start).exponentialRampToValueAtTime(toHz, end);
    envelope.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(SILENCE, end);
    pitched.connect(envelope).connect(audio.destination);
    source.start(start);
    source.stop(end);
  }
}
