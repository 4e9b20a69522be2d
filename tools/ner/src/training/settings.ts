/** Chosen on the held-back part of the training corpora and on notes/tuning.jsonl. */
export const SETTINGS = {
  /** More epochs fit the training text better and other text worse. */
  epochs: 7,
  generatedNotes: 150_000,
  /** The share of each source that an epoch sees. It sees all of the labelled corpus. */
  notesShare: 0.25,
  proseShare: 0.4,
  documentsShare: 0.4,
  englishShare: 0.15,
  substitutedShare: 0.14,

  /** A feature seen fewer times gets no vector. */
  fewestSightings: 3,
  /** How many vectors are shipped. */
  keptFeatures: 96_000,

  vectorRate: 0.1,
  denseRate: 0.025,
  /** Keeps AdaGrad's first steps on a rare feature in proportion to the error. */
  damping: 0.03,
  /** A word whose labels are this nearly right teaches nothing, and is skipped. */
  negligibleError: 0.002,
  initialSpread: 0.6,
  initialBias: 0.1,

  featureDropout: 0.5,
  identityDropout: 0.25,
  listDropout: 0.04,
  hiddenDropout: 0.05,
} as const;
