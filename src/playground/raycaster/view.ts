import * as unshaded from 'patched:raycast/unshaded-textures';
import { createImage, type Image } from '@engine/image/image';
import { clamp, toRadians } from '@engine/math/scalar';
import { aimCamera, type Camera, classicCamera } from '@engine/raycast/camera';
import type { Level } from '@engine/raycast/level';
import { drawMinimap } from '@engine/raycast/minimap';
import type { Player } from '@engine/raycast/player';
import type { Sprite } from '@engine/raycast/sprite-projection';
import type { Textures } from '@engine/raycast/textures';
import { PAINTERS, paintingBy } from '@figures/raycasting/painters';
import type { Cub } from '@formats/index';
import { type Options, SIDE_RANGE } from './options';

export interface Size {
  width: number;
  height: number;
}

/** All that decides a picture, but for its size. */
export interface View {
  level: Level;
  player: Player;
  sprites: Sprite[];
  textures: Textures;
  options: Options;
}

const USUAL_WINDOW: Size = { width: 960, height: 540 };
const LONGEST_LIVE_SIDE = 1920;
const MINIMAP_CELLS = 15;

const UNSHADED = {
  ...PAINTERS,
  createRenderer: unshaded.createRenderer,
  renderScene: unshaded.renderScene,
  createSpanRenderer: (frame: Image, textures: Textures) =>
    PAINTERS.createSpanRenderer(frame, textures, unshaded.createAtlas(textures)),
};

/** The props that have a SceneView paint as the options ask. */
export function paintingOf({ floors, shading }: Options): ReturnType<typeof paintingBy> & { patch?: string } {
  return shading ? paintingBy(floors) : { ...paintingBy(floors, UNSHADED), patch: 'unshaded-textures' };
}

export function windowOf(options: Options, { resolution = { ...USUAL_WINDOW, line: 0 } }: Cub): Size {
  const side = (name: keyof Size): number =>
    options[name] ?? clamp(resolution[name], SIDE_RANGE.min, SIDE_RANGE.max);
  return { width: side('width'), height: side('height') };
}

/** The window's shape, at a size that can be drawn within a frame. */
export function liveSizeOf({ width, height }: Size): Size {
  const scale = Math.min(1, LONGEST_LIVE_SIDE / Math.max(width, height));
  return { width: Math.round(width * scale), height: Math.round(height * scale) };
}

export function cameraOf({ player, options }: View, { width, height }: Size): Camera {
  return options.classic ? classicCamera(player, height) : aimCamera(player, toRadians(options.fov), width);
}

export function drawOverlay(frame: Image, { level, player, options }: View): void {
  const size = Math.round(Math.min(frame.width, frame.height) / 3);
  if (options.minimap) drawMinimap(frame, level, player, size, size / MINIMAP_CELLS);
}

export function renderView(view: View, size: Size): Image {
  const { level, sprites, textures, options } = view;
  const engine = options.shading ? PAINTERS : UNSHADED;
  // One picture would not repay the atlas that spans need.
  const method = { caster: options.caster, floors: paintingOf(options).floors };
  const frame = createImage(size.width, size.height);
  const renderer = engine.createRenderer(frame, textures);
  engine.renderScene(renderer, { level, sprites, seconds: 0 }, cameraOf(view, size), method);
  drawOverlay(frame, view);
  return frame;
}
