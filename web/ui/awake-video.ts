import { h } from "./dom.ts";

/**
 * Plain HTTP has no wake lock, but a video that plays does as well. Chrome and Firefox count a live stream even if it
 * is tiny and muted. Safari, which alone has `audioSession`, counts only one with sound, so it is given silence.
 */
export function holdByVideo(signal: AbortSignal): () => Promise<void> {
  const canvas = h("canvas", { width: 2, height: 2 });
  const pen = canvas.getContext("2d");
  const stream = canvas.captureStream();
  const video = h("video", { class: "screen-awake", playsinline: true, "aria-hidden": true });
  const { audioSession } = navigator as { audioSession?: { type: string } };
  let silence: AudioContext | undefined;
  if (audioSession) {
    // The player's own music goes on.
    audioSession.type = "ambient";
    silence = new AudioContext();
    for (const track of silence.createMediaStreamDestination().stream.getTracks()) stream.addTrack(track);
  }
  document.body.append(Object.assign(video, { srcObject: stream, muted: !silence }));
  signal.addEventListener("abort", () => {
    video.remove();
    void silence?.close();
  });
  return async () => {
    pen?.fillRect(0, 0, 2, 2);
    await Promise.all([silence?.resume(), video.play()]);
  };
}
