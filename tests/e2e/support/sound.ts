/**
 * Runs in the page, and keeps its `audio` context, the `sounds` that it starts, and its `tunes`.
 * A tune has the `seconds` queued so far, those `skipped` at its start, and its `loudness()` now.
 * `levels` are those that any tune or voice has been told to glide to.
 */
export function spyOnSound() {
  Object.assign(window, { sounds: [], tunes: [], levels: [] });

  const { resume } = AudioContext.prototype;
  AudioContext.prototype.resume = function () {
    window.audio = this;
    window.wasReadyFirst ??= performance.getEntriesByName('ready').length > 0;
    return resume.call(this);
  };

  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (next, ...channels) {
    this.next = next;
    return connect.call(this, next, ...channels);
  };

  const { setTargetAtTime } = AudioParam.prototype;
  AudioParam.prototype.setTargetAtTime = function (level, ...timing) {
    levels.push(level);
    return setTargetAtTime.call(this, level, ...timing);
  };

  function listenAfter(first, skipped) {
    let last = first;
    while (last.next !== first.context.destination) last = last.next;
    const ear = connect.call(last, new AnalyserNode(first.context));
    const samples = new Float32Array(ear.fftSize);
    function loudness() {
      ear.getFloatTimeDomainData(samples);
      return Math.round(1000 * Math.max(...samples));
    }
    tunes.push({ seconds: 0, skipped, loudness });
    return tunes.at(-1);
  }

  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when, offset) {
    const { buffer, context, next } = this;
    if (next instanceof ChannelSplitterNode) {
      next.tune ??= listenAfter(next, offset);
      next.tune.seconds += buffer.duration;
    } else sounds.push({ state: context.state, isAudible: buffer.getChannelData(0).some(Boolean) });
    start.call(this, when, offset);
  };
}
