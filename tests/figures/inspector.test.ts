import * as fisheye from 'patched:raycast/fisheye';
import * as tracedFisheye from 'patched:raycast/fisheye?traced';
import { BARREL, FLAME, PLANT } from '@art/lesson-sprites';
import { LESSON_TEXTURES, ODD_TILE } from '@art/lesson-textures';
import { levelOf } from '@art/level-of';
import * as plain from '@engine/raycast';
import { replay } from '@figures/raycasting/inspector/replay';
import { PALETTE } from '@figures/raycasting/palette';
import * as traced from '@traced/raycast';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { between, forAll } from '../engine/property';
import { METHODS, paintScene } from '../engine/raycast/pictures';

const shut = levelOf(['11111111', '10002001', '10009001', '10003001', '10004001', '11111111']);
const level = plain.advanceDoors(shut, { posX: 4, posY: 2.5 }, 0.2);
const sprites = [
  { ...BARREL, posX: 3.5, posY: 3.2 },
  { ...PLANT, posX: 3.1, posY: 3 },
  { ...FLAME, posX: 6, posY: 2.2 },
];

const shots = fc.record({
  width: fc.constantFrom(64, 97),
  height: fc.constantFrom(48, 61),
  posX: between(1.2, 3),
  posY: between(1.5, 4),
  angle: between(-0.8, 0.8),
  across: between(0, 1),
  down: between(0, 1),
  classic: fc.boolean(),
  method: fc.constantFrom(...METHODS),
});

function setUp({ width, height, posX, posY, angle, across, down, classic }) {
  const player = { posX, posY, dirX: Math.cos(angle), dirY: Math.sin(angle) };
  const camera = classic ? plain.classicCamera(player, height) : plain.aimCamera(player, 1.2, width);
  const pixel = [Math.floor(across * width), Math.floor(down * height)];
  return { frame: plain.createImage(width, height), camera, pixel, index: pixel[1] * width + pixel[0] };
}

/** The last colour that the reader is shown going to the screen. */
function recordedColour({ steps }) {
  const step = steps.findLast(({ call, site }) =>
    ['sampleTexture', 'sampleTiled', 'readStripe'].includes(call.code.name)
      ? site.kind === 'return'
      : call.code.name === 'putPixel',
  );
  return step.locals.colour ?? step.result;
}

test('the recorded colour of a textured pixel is the one in the picture', async () => {
  const seen = new Set();
  const textures = { ...LESSON_TEXTURES, oddFloor: ODD_TILE };
  await forAll(
    shots,
    (input) => {
      const { frame, camera, pixel, index } = setUp(input);
      const scene = { level, sprites, seconds: 0.3 };
      const painted = paintScene(plain, frame, textures, scene, camera, input.method);
      const { recording, surface } = replay(traced, { frame, camera, ...scene, textures, ...painted }, pixel);
      expect(recordedColour(recording)).toBe(frame.pixels[index]);
      expect(recording.steps.length).toBeLessThan(400);
      seen.add(`${surface}${painted.spans ? ' by spans' : ''}`);
    },
    900,
  );
  expect([...seen].sort()).toEqual(
    ['ceiling', 'door', 'floor', 'sprite', 'wall'].flatMap((surface) => [surface, `${surface} by spans`]),
  );
});

test.each([
  ['the engine', plain, traced],
  ['a patched engine', fisheye, tracedFisheye],
])('the recorded colour of a flat pixel is the one that %s drew', (_, engine, tracedEngine) =>
  forAll(
    shots,
    (input) => {
      const { frame, camera, pixel, index } = setUp(input);
      engine.renderFlat(frame, level, camera, PALETTE);
      const { recording } = replay(tracedEngine, { frame, camera, level, palette: PALETTE }, pixel);
      expect(recordedColour(recording)).toBe(frame.pixels[index]);
    },
    200,
  ),
);
