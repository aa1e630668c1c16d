import { aimCamera, spawnPlayer } from '@engine/raycast';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { between, forAll } from '../property';
import { drawnLevel, playerAt, room, views, withDoors } from './levels';
import {
  CAMERAS,
  columnOf,
  labelAt,
  labelled,
  labelledTextures,
  METHODS,
  photograph,
  rowOf,
} from './pictures';
import { wrongPixels } from './pinhole';

const upTo = (max: number) => fc.noBias(fc.integer({ min: 1, max }));
const count = (length: number) => Array.from({ length }, (_, index) => index);
const inOrder = <T>(values: T[]) => values.filter((value, index) => value !== values[index - 1]);
const hall = drawnLevel(...count(9).map((y) => (y === 4 ? '....#....' : '.........')));

describe.each(Object.entries(CAMERAS))('under the %s camera', (_, aim) => {
  test('every method paints every pixel as a pinhole sees it, at any frame and texture size', async () => {
    const textureSizes = fc.array(fc.tuple(upTo(70), upTo(70)), { minLength: 7, maxLength: 7 });
    await forAll(
      fc.tuple(views, upTo(24), upTo(24), textureSizes),
      ([{ level, player }, width, height, sizes]) => {
        const textures = labelledTextures(sizes);
        const camera = aim(player, width, height);
        const [first, ...others] = METHODS.map((method) =>
          photograph(level, camera, width, height, { method, textures }),
        );
        expect(wrongPixels(first, level, textures, camera)).toEqual([]);
        for (const other of others) expect(other.pixels.join()).toBe(first.pixels.join());
      },
      200,
    );
  });

  test('every way of drawing floors agrees where pixels land just on the edges of texels', () => {
    for (const facing of ['N', 'S', 'E', 'W'] as const) {
      const camera = aim(spawnPlayer(4, 4, facing), 160, 100);
      const [rows, ...others] = METHODS.filter(({ caster }) => caster === 'dda').map((method) =>
        photograph(room(7), camera, 160, 100, { method }),
      );
      for (const other of others)
        expect(rows.pixels.filter((pixel, index) => pixel !== other.pixels[index])).toHaveLength(0);
    }
  });

  test('every pixel is painted from the very edge of a cell, touching a wall or the void', () => {
    const places = [0, 0.5, 1, 2 - 1e-12].flatMap((x, _, all) => all.map((y) => [x, y]));
    for (const [posX, posY] of places) {
      for (const eighth of count(8)) {
        for (const method of METHODS) {
          const camera = aim(playerAt(posX, posY, (eighth * Math.PI) / 4), 9, 12);
          const frame = photograph(drawnLevel('..#', '..#', '###'), camera, 9, 12, { method });
          expect(frame.pixels, `${posX}, ${posY}, ${eighth}`).not.toContain(0);
        }
      }
    }
  });
});

test('by columns, every other cell takes the odd floor', () => {
  const textures = { ...labelledTextures(), oddFloor: labelled('door', 3, 3) };
  const camera = aimCamera(spawnPlayer(1, 3, 'E'), Math.PI / 2, 120);
  const frame = photograph(room(7), camera, 120, 90, { method: METHODS[1], textures });
  // Rows 75, 60 and 55 look 1, 2 and 3 cells ahead, and column 90 looks half as far to the right.
  expect([75, 60, 55].map((y) => labelAt(frame, 60, y).surface)).toEqual(['door', 'floor', 'door']);
  expect(labelAt(frame, 90, 60).surface).toBe('door');
});

describe.each(METHODS)('by $caster and $floors', (method) => {
  const shoot = (level, player, width = 120, height = 90) =>
    photograph(level, aimCamera(player, 1.2, width), width, height, { method });
  const approaches = [
    ['N', spawnPlayer(4, 2, 'S'), 1],
    ['S', spawnPlayer(4, 6, 'N'), 1],
    ['W', spawnPlayer(2, 4, 'E'), 0],
    ['E', spawnPlayer(6, 4, 'W'), 0],
  ] as const;

  test.each(approaches)('lettering on face %s reads left to right and top to bottom', (face, player) => {
    const frame = shoot(hall, player);
    // The pillar is 58 pixels a side, in the middle of the frame.
    const across = rowOf(frame, 45).slice(31, 89);
    const down = columnOf(frame, 60).slice(16, 74);
    expect(inOrder([...across, ...down].map(({ surface }) => surface))).toEqual([face]);
    expect(inOrder(across.map(({ texX }) => texX))).toEqual(count(16));
    expect(inOrder(down.map(({ texY }) => texY))).toEqual(count(16));
  });

  test.each(approaches)('lettering on a door reads left to right from the %s', (_, player, side) => {
    const frame = shoot(withDoors(hall, { mapX: 4, mapY: 4, side, openness: 0 }), player);
    const door = rowOf(frame, 45).filter(({ surface }) => surface === 'door');
    expect(inOrder(door.map(({ texX }) => texX))).toEqual(count(16));
  });

  test.each([
    [160, 120],
    [192, 108],
    [91, 161],
  ])('a cell is a cube at %d by %d', (width, height) => {
    const level = withDoors(hall, { mapX: 4, mapY: 4, side: 0, openness: 0 });
    const frame = shoot(level, spawnPlayer(2, 4, 'E'), width, height);
    const isDoor = ({ surface }) => surface === 'door';
    const wide = rowOf(frame, height >> 1).filter(isDoor).length;
    const tall = columnOf(frame, width >> 1).filter(isDoor).length;
    expect(Math.abs(wide - width / (4 * Math.tan(0.6)))).toBeLessThanOrEqual(1);
    expect(Math.abs(wide - tall)).toBeLessThanOrEqual(1);
  });

  test('the last texels of floor and ceiling meet the first and last of the wall', () => {
    const frame = shoot(room(3), playerAt(2.9, 2.5), 200, 200);
    for (const x of count(200)) {
      const column = columnOf(frame, x);
      expect(inOrder(column.map(({ surface }) => surface))).toEqual(['ceiling', 'W', 'floor']);
      const top = column.findIndex(({ surface }) => surface === 'W');
      const foot = column.findIndex(({ surface }) => surface === 'floor');
      expect([column[top - 1].texX, column[top].texY]).toEqual([15, 0]);
      expect([column[foot - 1].texY, column[foot].texX]).toEqual([15, 15]);
    }
  });

  test('a wall that overfills the screen keeps its texture straight', async () => {
    const textures = labelledTextures();
    await forAll(
      fc.tuple(between(0.001, 0.4), between(-0.7, 0.7)),
      ([gap, angle]) => {
        const camera = aimCamera(playerAt(4 - gap, 2.37, angle), 1.2, 24);
        const frame = photograph(room(3), camera, 24, 18, { method, textures });
        expect(wrongPixels(frame, room(3), textures, camera)).toEqual([]);
        expect(inOrder(rowOf(frame, 8).map(({ texY }) => texY < 8))).toEqual([true]);
        expect(inOrder(rowOf(frame, 9).map(({ texY }) => texY < 8))).toEqual([false]);
      },
      30,
    );
  });
});
