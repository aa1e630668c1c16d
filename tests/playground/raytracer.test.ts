import { readFileSync } from 'node:fs';
import { differenceOf } from '@editor/difference';
import { buildWorld, DEFAULT_SETTINGS, renderRow } from '@engine/raytrace';
import { amendWorld, setupFor } from '@figures/raytracing/rendering/setup';
import { parseRt, stageRt, withFields } from '@formats/index';
import { Options } from '@playground/raytracer/options';
import { readRt } from '@playground/raytracer/reading';
import { rereadRt } from '@playground/raytracer/rereading';
import { restage } from '@playground/raytracer/staging';
import * as fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { sceneOf } from '../bench/pages/inputs';
import { between, forAll } from '../engine/property';

const UNTIDY = [
  '\uFEFF A 0.2 255,255,255 # soft',
  'C\t0,1,-9  0,0,2 70',
  'c 1,1,-9 0,0,1 70\r',
  'L 1,8,0 0.7',
  '  L 1,8,0 0.7 9,9,9 // second',
  '',
  'A 0.9 1,1,1',
  'co 0,1,0 0,1,0 1 2 9,9,9\r',
  'sp 0, 0,1 2 9,9,9 shiny',
  'tr 0,0,0 1,0,0 0,1,0 9,9,9',
].join('\n');

test('reading one line again gives what reading the whole text does', async () => {
  const before = { ...readRt(UNTIDY), text: UNTIDY };
  const typed = fc.string({ unit: fc.constantFrom(...'0159.,- #c\n\r'), maxLength: 2 });
  let quick = 0;
  await forAll(
    fc.tuple(between(0, UNTIDY.length + 1).map(Math.floor), fc.nat(2), typed),
    ([at, cut, insert]) => {
      const text = UNTIDY.slice(0, at) + insert + UNTIDY.slice(at + cut);
      const reading = rereadRt(text, before);
      if (!reading) return;
      quick++;
      expect(reading).toEqual(readRt(text));
    },
    5000,
  );
  expect(quick).toBeGreaterThan(500);
});

test('reading a few lines of objects again gives what reading the whole text does', async () => {
  const object = fc.constantFrom(
    'sp 0,0,1 2 9,9,9',
    ' pl 0,0,1 0,2,0 9,9,9 # floor',
    'cy 0,0,1 0,1,0 1 2 9,9,9 shiny',
    'co 0,1,0 0,1,0 1 2 9,9,9',
    'tr 0,0,0 1,0,0 0,1,0 9,9,9',
    'sq 0,0,1 0,1,0 2 9,9,9',
    '',
  );
  const other = fc.constantFrom(
    'L 1,8,0 0.7',
    'A 0.2 9,9,9',
    'R 9 9',
    'c 1,1,-9 0,0,1 70',
    'cn 0,1,0 0,1,0 1 2 9,9,9',
    'sp 1',
    '\r',
    '#',
  );
  const lines = (maxLength) =>
    fc.array(fc.oneof({ arbitrary: object, weight: 12 }, { arbitrary: other, weight: 1 }), { maxLength });
  let quick = 0;
  await forAll(
    fc.tuple(lines(8), lines(2), lines(2), lines(8)),
    ([above, removed, added, below]) => {
      const textWith = (middle) => ['C 0,1,-9 0,0,1 70', ...above, ...middle, ...below].join('\n');
      const before = { ...readRt(textWith(removed)), text: textWith(removed) };
      const reading = rereadRt(textWith(added), before);
      if (!reading) return;
      if (added.length !== removed.length) quick++;
      expect(reading).toEqual(readRt(textWith(added)));
    },
    5000,
  );
  expect(quick).toBeGreaterThan(400);
});

const crowd = readFileSync('tests/bench/spheres-1000.rt', 'utf8');

test('a move replaces one element, and keeps the others themselves', () => {
  const before = { ...readRt(crowd), text: crowd };
  const { cameras, objects } = before.value;
  const after = (element, changes) => rereadRt(withFields(crowd, element, changes), before).value;
  expect(after(cameras[0], { position: [1, 2, 3] }).objects).toBe(objects);
  const moved = after(objects[700], { centre: [1, 2, 3] }).objects;
  expect(moved.filter((object, index) => object !== objects[index])).toEqual([
    { ...objects[700], centre: [1, 2, 3] },
  ]);
});

test('the difference of two long texts is the stretch that changed', () =>
  forAll(
    fc.nat(crowd.length - 3),
    (from) => {
      const after = `${crowd.slice(0, from)}!${crowd.slice(from + 3)}`;
      expect(differenceOf(crowd, after)).toEqual({ from, to: from + 3, insert: '!' });
    },
    100,
  ));

function smallPicture(world, camera) {
  return Array.from({ length: 18 }, (_, y) => {
    const row = new Uint32Array(32);
    renderRow(row, world, camera, y, 18);
    return row.join();
  });
}

test('a world amended again and again looks like one built afresh', () => {
  const { scene, camera } = stageRt(parseRt(readFileSync('tests/bench/spheres-100.rt', 'utf8')).value);
  const pictureOf = (world) => smallPicture(world, camera);
  let held = { scene, settings: DEFAULT_SETTINGS, patch: undefined };
  let world = buildWorld(scene, DEFAULT_SETTINGS);
  const first = pictureOf(world);
  for (let move = 0; move < 40; move++) {
    const index = (7 * (move >> 1)) % scene.objects.length;
    const { shape, material } = held.scene.objects[index];
    const moved = { material, shape: { ...shape, centre: { ...shape.centre, y: shape.centre.y + 0.4 } } };
    const job = { ...held, scene: { ...scene, objects: held.scene.objects.with(index, moved) } };
    const setup = structuredClone(setupFor(job, held));
    expect(setup.scene.replaced).toHaveLength(1);
    world = amendWorld(world, setup.scene, setup.settings);
    expect(pictureOf(world)).toEqual(pictureOf(buildWorld(job.scene, DEFAULT_SETTINGS)));
    held = job;
  }
  expect(pictureOf(world)).not.toEqual(first);
});

test('lines that are added or removed are all that a worker is sent, and it draws the same', () => {
  const options = v.parse(Options, {});
  const spare = sceneOf(300).trimEnd().split('\n').slice(5);
  const edit = fc.record({ at: fc.integer({ min: 4, max: 60 }), removed: fc.nat(3), added: fc.nat(3) });
  const jobOf = ({ scene }) => ({ scene, settings: DEFAULT_SETTINGS, patch: undefined });
  return forAll(
    fc.array(edit, { minLength: 10, maxLength: 12 }),
    (edits) => {
      const lines = sceneOf(60).split('\n');
      let staged = restage(parseRt(lines.join('\n')).value, options);
      let world = buildWorld(structuredClone(staged.scene), DEFAULT_SETTINGS);
      for (const [turn, { at, removed, added }] of edits.entries()) {
        lines.splice(at, removed, '# a comment', ...spare.slice(3 * turn, 3 * turn + added));
        const before = staged;
        staged = restage(parseRt(lines.join('\n')).value, options, before);
        const afresh = restage(staged.rt, options).scene;
        expect(staged.scene).toEqual(afresh);

        const { scene, settings } = structuredClone(setupFor(jobOf(staged), jobOf(before)));
        expect(scene.replaced).toHaveLength(added);
        world = amendWorld(world, scene, settings);
        expect(world.scene).toEqual(afresh);
        const { camera } = stageRt(staged.rt);
        expect(smallPicture(world, camera)).toEqual(smallPicture(buildWorld(afresh, settings), camera));
      }
    },
    15,
  );
});
