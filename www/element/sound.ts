// The click of a stone and the rattle of captures, made from filtered noise.

const CLICK_SECONDS = 0.06;
const MOST_RATTLES = 5;

let context: AudioContext | undefined;

function click(audio: AudioContext, after: number, hertz: number, volume: number): void {
  const buffer = audio.createBuffer(1, CLICK_SECONDS * audio.sampleRate, audio.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let index = 0; index < samples.length; index++) {
    const decay = (1 - index / samples.length) ** 7;
    samples[index] = (Math.random() * 2 - 1) * decay * volume;
  }
  const source = new AudioBufferSourceNode(audio, { buffer });
  const resonance = new BiquadFilterNode(audio, { type: "bandpass", frequency: hertz, Q: 3 });
  source.connect(resonance).connect(audio.destination);
  source.start(audio.currentTime + after);
}

function play(captured: number): void {
  try {
    context ??= new AudioContext();
    context.resume().catch(() => undefined);
    click(context, 0, 1900, 2.2);
    click(context, 0, 420, 2.6);
    for (let stone = 0; stone < Math.min(captured, MOST_RATTLES); stone++) {
      click(context, 0.16 + stone * 0.055, 3200 + Math.random() * 1400, 1.1);
    }
  } catch {
    // A browser with no audio still plays Go.
  }
}

export function playStoneSound(captured: number): void {
  if (context) {
    play(captured);
  } else {
    // Starting the browser's audio holds the page up, so the first stone is painted before that.
    requestAnimationFrame(() => setTimeout(() => play(captured)));
  }
}
