import { packColour, unpackColour } from '@engine/image/colour';
import { createImage, type Image } from '@engine/image/image';
import * as plain from '@engine/raycast';
import {
  aimCamera,
  type Camera,
  classicCamera,
  DOOR,
  type Level,
  type Player,
  type Sprite,
  type Textures,
  WALL,
} from '@engine/raycast';

export const METHODS = [
  { caster: 'dda', floors: 'rows' },
  { caster: 'dda', floors: 'columns' },
  { caster: 'angles', floors: 'rows' },
  { caster: 'angles', floors: 'columns' },
  { caster: 'dda', floors: 'spans' },
  { caster: 'angles', floors: 'spans' },
];

/** Paints by any of METHODS, with any copy of the engine. Spans leave something for the inspector. */
export function paintScene(engine, frame, textures, scene, camera, method) {
  if (method.floors !== 'spans') {
    const renderer = engine.createRenderer(frame, textures);
    engine.renderScene(renderer, scene, camera, method);
    return { method, depthBuffer: renderer.depthBuffer };
  }
  const renderer = engine.createSpanRenderer(frame, textures);
  const spans = engine.renderBySpans(renderer, scene, camera, method);
  return {
    method: { ...method, floors: 'rows' },
    depthBuffer: renderer.depthBuffer,
    spans,
    atlas: renderer.atlas,
  };
}

export const CAMERAS = {
  centred: (player: Player, width: number, _height: number) => aimCamera(player, 1.2, width),
  classic: (player: Player, _width: number, height: number) => classicCamera(player, height),
};

const SURFACES = ['N', 'S', 'E', 'W', 'door', 'floor', 'ceiling', 'sprite', 'other sprite'] as const;

/** Up to 128 a side. Each texel tells its surface and its place, even when darkened. */
export function labelled(surface: (typeof SURFACES)[number], width: number, height: number): Image {
  const blue = 128 + 2 * SURFACES.indexOf(surface);
  const image = createImage(width, height);
  image.pixels.set(image.pixels.map((_, i) => packColour(2 * (i % width), 2 * Math.floor(i / width), blue)));
  return image;
}

export function labelAt(frame: Image, x: number, y: number) {
  const [red, green, blue] = unpackColour(frame.pixels[y * frame.width + x]!);
  const scale = blue < 128 ? 1 : 2;
  return { surface: SURFACES[blue / scale - 64], texX: red / scale, texY: green / scale };
}

export const rowOf = (frame: Image, y: number) =>
  Array.from({ length: frame.width }, (_, x) => labelAt(frame, x, y));
export const columnOf = (frame: Image, x: number) =>
  Array.from({ length: frame.height }, (_, y) => labelAt(frame, x, y));

/** Sizes are dealt to the textures in turn. */
export function labelledTextures(sizes: [number, number][] = [[16, 16]]): Textures {
  const [N, S, E, W, door, floor, ceiling] = SURFACES.map((surface, index) =>
    labelled(surface, ...sizes[index % sizes.length]!),
  );
  return {
    walls: { [WALL]: { N, S, E, W }, [DOOR]: { N: door, S: door, E: door, W: door } },
    floor,
    ceiling,
  };
}

export function photograph(
  level: Level,
  camera: Camera,
  width: number,
  height: number,
  { method = METHODS[0]!, textures = labelledTextures(), sprites = [] as Sprite[], seconds = 0 } = {},
): Image {
  const frame = createImage(width, height);
  paintScene(plain, frame, textures, { level, sprites, seconds }, camera, method);
  return frame;
}
