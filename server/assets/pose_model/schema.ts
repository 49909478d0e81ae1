/** Field ids of the tables in TensorFlow Lite's schema, as far as they are needed. */

export const MODEL = {
  version: 0,
  operators: 1,
  subgraphs: 2,
  description: 3,
  buffers: 4,
  metadataBuffer: 5,
  metadata: 6,
} as const;

export const SUBGRAPH = { outputs: 2, operators: 3 } as const;

export const OPERATOR = { inputs: 1, outputs: 2 } as const;
