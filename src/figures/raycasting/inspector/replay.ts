import type { Point } from '@drawing/world';
import { createImage, type Image } from '@engine/image/image';
import type * as Raycaster from '@engine/raycast';
import type {
  Atlas,
  Billboard,
  Camera,
  Level,
  Method,
  Palette,
  Scene,
  Spans,
  Sprite,
  Textures,
} from '@engine/raycast';
import { doorAt } from '@engine/raycast/level';
import { record, type Skip } from '@variants/recorder';
import type { EngineFunction, Locals, Recording } from '@variants/recording';
import { spanRunOf } from './replay-spans';

/** The traced raycaster, perhaps with a patch. */
export type Engine = typeof Raycaster;

interface Shot {
  frame: Image;
  camera: Camera;
  level: Level;
}

export type FlatShot = Shot & { palette: Palette };
export interface SceneShot extends Shot, Scene {
  textures: Textures;
  method: Method;
  /** Both are there if it was painted by spans. */
  spans?: Spans | undefined;
  atlas?: Atlas | undefined;
}

export interface Replay {
  recording: Recording;
  surface: 'wall' | 'door' | 'floor' | 'ceiling' | 'sprite';
}

/** Runs the column or row that holds a pixel once more, and records only what bears on that pixel. */
export function replay(engine: Engine, shot: FlatShot | SceneShot, pixel: Point): Replay {
  return 'palette' in shot ? replayFlat(engine, shot, pixel) : replayScene(engine, shot, pixel);
}

function isOther(counter: unknown, wanted: number): boolean {
  return counter !== undefined && counter !== wanted;
}

/** Look-ups, and the test for a door where there is none. */
function isAside(engine: Engine, level: Level, fn: EngineFunction, { mapX, mapY }: Locals): boolean {
  if (fn === engine.stopsRay || fn === engine.meetDoor) return !doorAt(level, Number(mapX), Number(mapY));
  return (
    fn === engine.cellAt || fn === engine.doorAt || fn === engine.rayInCells || fn === engine.columnOffset
  );
}

function replayFlat(engine: Engine, { frame, level, camera, palette }: FlatShot, [x, y]: Point): Replay {
  const scratch = createImage(frame.width, frame.height);
  const recording = record(
    () => engine.drawFlatColumn(scratch, level, camera, palette, x),
    (fn, locals) =>
      fn === engine.drawStripe
        ? y < Number(locals.drawStart) || y >= Number(locals.drawEnd) || isOther(locals.y, y)
        : isAside(engine, level, fn, locals),
  );
  const colour = scratch.pixels[y * frame.width + x];
  return {
    recording,
    surface: colour === palette.ceiling ? 'ceiling' : colour === palette.floor ? 'floor' : 'wall',
  };
}

function replayScene(engine: Engine, shot: SceneShot, [x, y]: Point): Replay {
  const { frame, level, camera, textures, method, sprites, seconds } = shot;
  const scratch = createImage(frame.width, frame.height);
  const renderer = engine.createRenderer(scratch, textures);
  const floorY = Math.max(y, frame.height - 1 - y);
  const column = (floors = method.floors): void =>
    engine.drawColumn(renderer, level, camera, { ...method, floors }, x);
  // Every other column's depth stays 0, so the sprites pass them by.
  const billboards = (): void => engine.drawSprites(scratch, renderer.depthBuffer, camera, sprites, seconds);

  function paints(layer: () => void): boolean {
    scratch.pixels[y * frame.width + x] = 0;
    layer();
    return scratch.pixels[y * frame.width + x] !== 0;
  }

  function covers(billboard: Billboard | undefined): boolean {
    if (!billboard) return false;
    const [across, down] = [
      x + camera.sampleOffset - billboard.left,
      y + camera.sampleOffset - billboard.top,
    ];
    return (
      across > -1 && across < billboard.spriteWidth + 1 && down > -1 && down < billboard.spriteHeight + 1
    );
  }

  const isWall = paints(() => column('rows'));
  const isSprite = paints(billboards);
  const { hit } = engine.sightColumn(level, camera, x, frame.width, method.caster);
  const wall = doorAt(level, hit.mapX, hit.mapY) ? 'door' : 'wall';
  const surface = isSprite ? 'sprite' : isWall ? wall : y === floorY ? 'floor' : 'ceiling';
  const isFlat = !isSprite && !isWall;
  const covering = sprites.filter((sprite) => covers(engine.projectSprite(scratch, camera, sprite, seconds)));

  const skip: Skip = (fn, locals) => {
    switch (fn) {
      case engine.drawWall:
        return surface !== wall;
      case engine.findFoot:
        return !isFlat;
      case engine.drawFloorColumn:
        return !isFlat || isOther(locals.y, floorY);
      case engine.sampleTexture:
      case engine.sampleTiled:
        return (
          textures.floor !== textures.ceiling &&
          (locals.texture === textures.ceiling) !== (surface === 'ceiling')
        );
      case engine.putPixel:
      case engine.readStripe:
      case engine.drawTexturedStripe:
      case engine.drawSpriteStripe:
        return isOther(locals.y, y);
      case engine.drawFloorRow:
      case engine.drawWallSpan:
      case engine.drawStripeEnds:
        return isOther(locals.x, x);
      case engine.drawFloorSpan:
        return isOther(locals.index, floorY * frame.width + x);
      case engine.drawBillboard:
        return !covers(locals.billboard as Billboard) || isOther(locals.x, x);
      case engine.drawSprites:
      case engine.projectSprite:
        if (locals.sprite) return !covering.includes(locals.sprite as Sprite);
        return locals.billboard !== undefined && !covers(locals.billboard as Billboard);
      default:
        return isAside(engine, level, fn, locals);
    }
  };

  const bySpans = shot.spans && !isSprite && spanRunOf(engine, shot, scratch, [x, y], isWall);
  const recording = record(() => {
    if (bySpans) bySpans();
    else if (isFlat && method.floors === 'rows') renderer.floorRow(camera, floorY);
    else column();
    if (isSprite) billboards();
  }, skip);
  return { recording, surface };
}
