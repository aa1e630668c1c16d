import type { Image } from '../../image/image';
import type { Camera } from '../camera';
import {
  createRenderer,
  drawColumn,
  type Method,
  type Renderer,
  type Scene,
} from '../render';
import { drawSprites } from '../sprites';
import type { Textures } from '../textures';
import { type Atlas, createAtlas } from './atlas';
import { drawFloorSpan, findTrack, type Track } from './floor-spans';
import { findSpans, type Span, type Spans } from './span';
import {
  createStripes,
  findFirstRows,
  noteStripe,
  type Stripes,
} from './stripes';
import { drawStripeEnds, drawWallSpan } from './wall-spans';

/** Its columns note their stripes down, to be painted along rows. */
export interface SpanRenderer extends Renderer {
  atlas: Atlas;
  stripes: Stripes;
  floorSpan(span: Span, track: Track): void;
  wallSpan(span: Span): void;
}

export function createSpanRenderer(
  frame: Image,
  textures: Textures,
  atlas = createAtlas(textures),
): SpanRenderer {
  const stripes = createStripes(frame.width, atlas);

  // Bound once, the images compile into the hot loops as constants.
  return {
    ...createRenderer(frame, { ...textures, walls: atlas.walls }),
    atlas,
    stripes,
    texturedStripe: noteStripe.bind(null, stripes),
    floorSpan: drawFloorSpan.bind(null, frame, textures),
    wallSpan: drawWallSpan.bind(null, frame, stripes),
  };
}

/** Paints what renderScene does, and reports the spans that it took. */
export function renderBySpans(
  renderer: SpanRenderer,
  scene: Scene,
  camera: Camera,
  method: Pick<Method, 'caster'>,
): Spans {
  const { frame, stripes, depthBuffer } = renderer;

  // Find every column's stripe before painting anything.
  const wallsOnly: Method = { caster: method.caster, floors: 'rows' };
  for (let x = 0; x < frame.width; x++) {
    drawColumn(renderer, scene.level, camera, wallsOnly, x);
  }

  // Cut the rows wherever wall and floor meet.
  const firstRows = findFirstRows(stripes, frame.height);
  const spans = findSpans(firstRows, frame.height);

  // Paint the pieces, each along its row.
  drawFloorSpans(renderer, camera, spans.floors);
  drawWallSpans(renderer, spans.walls);

  // Add the sprites, wherever no wall hides them.
  drawSprites(frame, depthBuffer, camera, scene.sprites, scene.seconds);
  return spans;
}

export function drawFloorSpans(
  renderer: SpanRenderer,
  camera: Camera,
  spans: Span[],
): void {
  const { frame, textures } = renderer;

  // Count with an index: inside for…of, the pixel loop runs slower.
  for (let index = 0; index < spans.length; index++) {
    // Lay this span over the floor, and paint what it finds there.
    const span = spans[index]!;
    const track = findTrack(frame, textures.floor, camera, span);
    renderer.floorSpan(span, track);
  }
}

export function drawWallSpans(
  renderer: SpanRenderer,
  spans: Span[],
): void {
  const { frame, stripes } = renderer;

  // Count with an index: inside for…of, the pixel loop runs slower.
  for (let index = 0; index < spans.length; index++) {
    renderer.wallSpan(spans[index]!);
  }

  // Finish any stripe whose two halves differ in length.
  for (let x = 0; x < frame.width; x++) {
    drawStripeEnds(frame, stripes, x);
  }
}
