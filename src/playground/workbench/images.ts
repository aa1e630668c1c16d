import type { Image } from '@engine/image/image';
import type { Parsed } from '@formats/index';
import { playground } from '@strings/playground';
import { describeProblem } from '@strings/problems';
import type { NamedFile } from './incoming';
import { LIMITS } from './limits';

function painted(
  width: number,
  height: number,
  paint: (context: OffscreenCanvasRenderingContext2D) => void,
): Image {
  const context = new OffscreenCanvas(width, height).getContext('2d')!;
  paint(context);
  return { width, height, pixels: new Uint32Array(context.getImageData(0, 0, width, height).data.buffer) };
}

let xpmReader: Worker | undefined;

/** Undefined if the worker could not run. */
function readXpm(blob: Blob): Promise<Parsed<Image> | undefined> {
  xpmReader ??= new Worker(new URL('./xpm-worker.ts', import.meta.url), { type: 'module' });
  const { port1, port2 } = new MessageChannel();
  xpmReader.postMessage(blob, [port2]);
  const { promise, resolve } = Promise.withResolvers<Parsed<Image> | undefined>();
  const listening = new AbortController();
  const onError = (): void => {
    xpmReader = undefined;
    resolve(undefined);
  };
  xpmReader.addEventListener('error', onError, { signal: listening.signal });
  port1.onmessage = ({ data }) => resolve(data);
  return promise.finally(() => {
    listening.abort();
    port1.close();
  });
}

/** The picture in a file, or why there is none. */
export async function decodeImage({ path, blob }: NamedFile): Promise<Image | string> {
  if (/\.xpm$/i.test(path)) {
    const parsed = await readXpm(blob);
    if (!parsed) return playground.noXpmReader(path);
    const { value, problems } = parsed;
    const error = problems.find(({ severity }) => severity === 'error');
    return value ?? playground.badXpm(path, error!.line, describeProblem(error!));
  }

  // An img learns its size before it decodes, so one too large costs no memory.
  const element = document.createElement('img');
  element.src = URL.createObjectURL(blob);
  const loaded = await new Promise((resolve) =>
    Object.assign(element, { onload: () => resolve(true), onerror: () => resolve(false) }),
  );
  URL.revokeObjectURL(element.src);
  if (!loaded) return playground.badImage(path);
  const { naturalWidth: width, naturalHeight: height } = element;
  if (Math.max(width, height) > LIMITS.imageSide) return playground.imageTooLarge(path, LIMITS.imageSide);
  return painted(width, height, (context) => context.drawImage(element, 0, 0));
}

/** A tile that names the missing file, in a colour of its own. */
export function standIn(path: string): Image {
  const hue = [...path].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  return painted(128, 128, (context) => {
    context.fillStyle = `hsl(${hue} 45% 34%)`;
    context.fillRect(0, 0, 128, 128);
    context.fillStyle = `hsl(${hue} 45% 46%)`;
    context.fillRect(4, 4, 120, 120);
    Object.assign(context, { fillStyle: 'white', textAlign: 'center', font: 'bold 17px sans-serif' });
    context.fillText(playground.missing, 64, 56);
    context.fillText(path.split(/[\\/]/).at(-1)!, 64, 82, 114);
  });
}

export function encodePng({ width, height, pixels }: Image): Promise<Blob> {
  const canvas = new OffscreenCanvas(width, height);
  canvas
    .getContext('2d')!
    .putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer as ArrayBuffer), width), 0, 0);
  return canvas.convertToBlob();
}
