import fc from 'fast-check';

fc.configureGlobal({ seed: 20260509, numRuns: 200 });
