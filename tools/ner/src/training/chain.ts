import { LABELS, LONGEST_SENTENCE } from '../../../../packages/redact-ner/src/tagger/dimensions.js';
import { instantiateTagger } from '../../../../packages/redact-ner/src/tagger/module.js';

/** The tagger's own forward-backward algorithm. Its assembly/tagger/chain.ts describes the arrays. */
export class Chain {
  readonly #module = instantiateTagger();
  readonly potentials = this.#view('potentials');
  readonly forward = this.#view('forward');
  readonly backward = this.#view('backward');
  readonly scales = this.#view('scales', LONGEST_SENTENCE);
  readonly #transitions = this.#view('transitions', LABELS * LABELS);

  run(count: number, transitions: Float64Array): void {
    this.#transitions.set(transitions);
    this.#module.runChain(count);
  }

  probability(place: number, label: number): number {
    return this.forward[place * LABELS + label]! * this.backward[place * LABELS + label]!;
  }

  #view(
    array: 'potentials' | 'forward' | 'backward' | 'scales' | 'transitions',
    length = LONGEST_SENTENCE * LABELS,
  ): Float64Array {
    return new Float64Array(this.#module.memory.buffer, this.#module[array].value, length);
  }
}
