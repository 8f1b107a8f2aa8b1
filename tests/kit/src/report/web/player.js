"use strict";
// Plays each failure's film on a canvas that lies over its still, and saves replays.

// Playback waits on the failure frame, shows what followed, and returns to that frame.
const FAILURE_HOLD_SECONDS = 0.7;

const painters = {
  fill(pen, shape) {
    pen.fillStyle = shape.color;
    pen.fill(new Path2D(shape.path), "evenodd");
  },
  stroke(pen, shape) {
    pen.strokeStyle = shape.color;
    Object.assign(pen, { lineWidth: shape.width, lineCap: "square", miterLimit: 4 });
    pen.stroke(new Path2D(shape.path));
  },
  text(pen, shape) {
    pen.fillStyle = shape.color;
    pen.font = `${shape.weight} ${shape.size}px "Noto Sans", Arial, sans-serif`;
    // Spacing fits the width, since a transform would move a gradient too.
    pen.letterSpacing = "0px";
    const surplus = shape.width - pen.measureText(shape.text).width;
    pen.letterSpacing = `${surplus / Math.max(1, shape.text.length)}px`;
    pen.fillText(shape.text, shape.x, shape.y);
  },
  styled(pen, { base, matrix, gradient, clip }) {
    pen.save();
    pen.transform(...matrix);
    if (clip) {
      pen.beginPath();
      pen.rect(...clip);
      pen.clip();
    }
    const color = gradient ? pen.createLinearGradient(...gradient.line) : base.color;
    gradient?.colors.forEach((stop, offset) => color.addColorStop(offset, stop));
    painters[base.kind](pen, { ...base, color });
    pen.restore();
  },
  image(pen, shape) {
    const image = images[shape.image];
    // A damaged file has no size, and drawing it would throw.
    if (image.naturalWidth > 0) pen.drawImage(image, shape.x, shape.y, shape.width, shape.height);
  },
};

const images = Array.from(document.querySelectorAll("defs image"), (source) =>
  Object.assign(new Image(), { src: source.getAttribute("href") }));

class Player {
  constructor(figure) {
    this.reel = JSON.parse(figure.querySelector("script").textContent);
    this.last = this.reel.frames.length - 1;
    this.canvas = figure.querySelector("canvas");
    this.button = figure.querySelector(".play");
    this.slider = figure.querySelector("input");
    this.speed = figure.querySelector("select");
    this.caption = figure.querySelector("figcaption");
    this.request = null;

    this.button.addEventListener("click", () => this.toggle());
    figure.querySelector(".screen").addEventListener("click", () => this.toggle());
    this.slider.addEventListener("input", () => {
      this.pause();
      this.show(this.slider.valueAsNumber);
    });
    figure.querySelector(".controls").hidden = false;
    this.describe(this.reel.failureIndex);
  }

  toggle() {
    if (this.request === null) this.play();
    else this.pause();
  }

  play() {
    const { frames, failureIndex, tickRate } = this.reel;
    let index = this.slider.valueAsNumber;
    if (index === failureIndex || index === this.last) index = 0;
    let tick = frames[index].tick;
    let before = null;
    let holdSeconds = 0;
    const advance = (now) => {
      const seconds = (now - (before ?? now)) / 1000;
      before = now;
      holdSeconds -= seconds;
      if (holdSeconds <= 0) tick += seconds * tickRate * Number(this.speed.value);
      if (index === this.last && tick >= frames[index].tick + 1) {
        this.pause();
        this.show(failureIndex);
        return;
      }
      // Ticks may not be consecutive. The failure frame is never skipped.
      while (index < this.last && frames[index + 1].tick <= tick) {
        index += 1;
        if (index === failureIndex) {
          tick = frames[index].tick;
          holdSeconds = FAILURE_HOLD_SECONDS;
        }
      }
      this.show(index);
      this.request = requestAnimationFrame(advance);
    };
    this.button.textContent = "Pause";
    this.request = requestAnimationFrame(advance);
  }

  pause() {
    cancelAnimationFrame(this.request);
    this.request = null;
    this.button.textContent = "Play";
  }

  show(index) {
    this.canvas.hidden = false;
    this.describe(index);
    const { width, height, background, shapes, overlay, frames } = this.reel;
    const scale = (devicePixelRatio * this.canvas.clientWidth) / width;
    this.canvas.width = Math.round(width * scale);
    this.canvas.height = Math.round(height * scale);
    const pen = this.canvas.getContext("2d");
    pen.scale(scale, scale);
    pen.fillStyle = background;
    pen.fillRect(0, 0, width, height);
    const drawn = frames[index].spans.flatMap(([start, end]) => shapes.slice(start, end));
    for (const shape of index === this.reel.failureIndex ? drawn.concat(overlay) : drawn) {
      painters[shape.kind](pen, shape);
    }
  }

  describe(index) {
    const { tick, input } = this.reel.frames[index];
    const remark = index === this.reel.failureIndex ? "the moment of the failure" : input;
    this.slider.value = index;
    this.slider.setAttribute("aria-valuetext", `Tick ${tick}`);
    this.caption.textContent = remark ? `Tick ${tick} · ${remark}` : `Tick ${tick}`;
  }
}

function saveReplay(button) {
  const text = button.closest("dd").querySelector(".replay-text").textContent;
  const link = document.createElement("a");
  // As plain text, some browsers would add ".txt" to the name.
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = button.dataset.name;
  link.click();
}

for (const figure of document.querySelectorAll(".player")) {
  if (figure.querySelector("script")) new Player(figure);
}
for (const button of document.querySelectorAll(".save")) {
  button.addEventListener("click", () => saveReplay(button));
  button.hidden = false;
}
