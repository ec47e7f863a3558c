const WIDTH = 320;
const HEIGHT = 200;
/** Beyond this, a softer edge cannot be seen and the drawing only costs more. */
const LARGEST_ZOOM = 6;

/**
 * Shows the PC's picture. It is enlarged by whole numbers, and the browser smooths only the small
 * rest, so pixels are sharp and of one size in any window.
 */
export class Screen {
  readonly #canvas: HTMLCanvasElement;
  readonly #original = document.createElement("canvas");
  readonly #image = new ImageData(WIDTH, HEIGHT);
  #rgb?: Uint8Array;
  #isDue = false;

  constructor(canvas: HTMLCanvasElement) {
    this.#canvas = canvas;
    [this.#original.width, this.#original.height] = [WIDTH, HEIGHT];
    this.#image.data.fill(255);
    new ResizeObserver(() => this.#resize()).observe(canvas);
  }

  show(rgb: Uint8Array): void {
    this.#rgb = rgb;
    if (!this.#isDue) requestAnimationFrame(() => this.#draw());
    this.#isDue = true;
  }

  #resize(): void {
    const zoom = (shown: number, size: number): number =>
      Math.min(LARGEST_ZOOM, Math.max(1, Math.ceil((shown * devicePixelRatio) / size)));
    this.#canvas.width = WIDTH * zoom(this.#canvas.clientWidth, WIDTH);
    this.#canvas.height = HEIGHT * zoom(this.#canvas.clientHeight, HEIGHT);
    this.#draw();
  }

  #draw(): void {
    this.#isDue = false;
    const [rgb, rgba] = [this.#rgb, this.#image.data];
    const context = this.#canvas.getContext("2d", { alpha: false });
    if (!rgb || !context) return;
    for (let from = 0, to = 0; to < rgba.length; to++) {
      for (let channel = 0; channel < 3; channel++) rgba[to++] = rgb[from++] ?? 0;
    }
    this.#original.getContext("2d")?.putImageData(this.#image, 0, 0);
    context.imageSmoothingEnabled = false;
    context.drawImage(this.#original, 0, 0, this.#canvas.width, this.#canvas.height);
  }
}
