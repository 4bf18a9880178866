/** @typedef {{wave: OscillatorType, start: number, length: number, pitches: number[], volume: number}} Tone */
/** @typedef {{tones: Tone[], buzz?: number[]}} Sound The fields of sound.Sound. */

/** Speaker plays the sounds that the host sends, which it does only to a device that has them switched on. */
class Speaker {
  on = false;
  /** @type {AudioContext | undefined} */
  #context;

  constructor() {
    // A browser starts audio only from a gesture.
    addEventListener("click", () => {
      if (!this.on) return;
      // Otherwise an iPhone's silent switch mutes a sound that its player has switched on.
      if ("audioSession" in navigator) Object.assign(/** @type {object} */ (navigator.audioSession), { type: "playback" });
      (this.#context ??= new AudioContext()).resume();
    });
  }

  /**
   * Starts a sound, and returns a function that cuts it short.
   * @param {Sound} [sound]
   */
  play(sound) {
    const context = this.#context;
    if (!sound || context?.state !== "running") return () => {};
    const output = new GainNode(context);
    output.connect(context.destination);
    for (const { wave, start, length, pitches, volume } of sound.tones) {
      const from = context.currentTime + start;
      const tone = new OscillatorNode(context, { type: wave });
      const loudness = new GainNode(context, { gain: volume });
      tone.frequency.setValueCurveAtTime(pitches, from, length);
      loudness.gain.setTargetAtTime(0, from + length * 0.7, length / 10);
      tone.connect(loudness).connect(output);
      tone.start(from);
      tone.stop(from + length);
    }
    if (sound.buzz) navigator.vibrate?.(sound.buzz);
    return () => output.disconnect();
  }
}
