/** Plays a judgement's inputs once more, for all that is shown of them. */
import { wasHit, type Course } from '../../analysis/course.ts';
import { Lookout, type Hazard } from '../../analysis/hazards/lookout.ts';
import { unrepeatable, type Judgement } from '../../analysis/verdict.ts';
import { isPause, type Work } from '../../analysis/work.ts';
import { writeReplay } from '../../formats/replay/file.ts';
import { Recorder } from '../../formats/replay/recorder.ts';

export function recordRoute(course: Course, { inputs }: Judgement): Uint8Array {
  const recorder = new Recorder(course.start());
  for (const input of inputs) {
    recorder.step(input);
    if (wasHit(recorder.world)) throw unrepeatable(course, recorder.world.tick - 1);
  }
  return writeReplay(recorder.replay());
}

/** Gives `show` the hazards of the last tick that the inputs survive, or of the first if they survive none. */
export function* lastHazards(course: Course, { inputs }: Judgement, show: (hazards: Hazard[]) => void): Work {
  const world = course.start();
  while (world.tick < inputs.length - 1) {
    world.step(inputs[world.tick]);
    if (isPause(world.tick)) yield;
  }
  show(new Lookout(world).step(inputs.at(-1) ?? 0));
}
