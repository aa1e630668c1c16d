import type * as Raycaster from '@engine/raycast';
import type { Method } from '@engine/raycast/render';
import type { Painter } from './SceneView';

/** What a reader chooses among. Spans have a renderer of their own, which lessons need not download. */
export type Floors = Method['floors'] | 'spans';

type Painters = Pick<
  typeof Raycaster,
  'createRenderer' | 'renderScene' | 'createSpanRenderer' | 'renderBySpans'
>;

/** The props that have a SceneView paint in the chosen way. */
export function paintingBy(floors: Floors, engine: Painters): { floors: Method['floors']; painter: Painter } {
  if (floors !== 'spans') return { floors, painter: engine };
  return {
    floors: 'rows',
    painter: { createRenderer: engine.createSpanRenderer, renderScene: engine.renderBySpans },
  };
}
