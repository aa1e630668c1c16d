import type { Point } from '@drawing/world';
import type { Image } from '@engine/image/image';
import type { Span } from '@engine/raycast';
import type { Engine, SceneShot } from './replay';

/** The part of renderBySpans that last painted a pixel, ready to run again on `frame`. */
export function spanRunOf(
  engine: Engine,
  shot: SceneShot,
  frame: Image,
  [x, y]: Point,
  isWall: boolean,
): () => void {
  const { level, camera, textures, method, spans, atlas } = shot;
  const renderer = engine.createSpanRenderer(frame, textures, atlas);
  const lowerY = Math.max(y, frame.height - 1 - y);
  const holdsPixel = (span: Span): boolean => span.y === lowerY && span.startX <= x && x < span.endX;

  function paintWall(): void {
    engine.drawColumn(renderer, level, camera, method, x);
    const span = spans!.walls.find(holdsPixel);
    if (span) renderer.wallSpan(span);
    else engine.drawStripeEnds(frame, renderer.stripes);
  }

  function paintFloor(): void {
    const span = spans!.floors.find(holdsPixel)!;
    renderer.floorSpan(span, engine.findTrack(frame, textures.floor, camera, span));
  }

  return isWall ? paintWall : paintFloor;
}
