import { Builder, ByteBuffer, type Offset } from "flatbuffers";
import { fieldOf, tablesOf, writeBytes, writeFloat, writeList, writeTable } from "./flat_table.ts";
import { MODEL } from "./schema.ts";

/** A network sees each colour value as `(value - mean) / deviation`. */
export interface Normalisation {
  readonly mean: number;
  readonly deviation: number;
}

/** Values of the unions and enumerations in TensorFlow Lite's metadata schema. */
const IMAGE_PROPERTIES = { int8: 2 };
const NORMALIZATION_OPTIONS = { int8: 1 };
const RGB = { int8: 1 };

/** A `ModelMetadata` file that says only how the one input, an RGB image, is normalised. */
function describeInput({ mean, deviation }: Normalisation): Uint8Array {
  const builder = new Builder();
  const content = writeTable(builder, { 0: IMAGE_PROPERTIES, 1: writeTable(builder, { 0: RGB }) });
  const options = writeTable(builder, {
    0: writeFloat(builder, mean),
    1: writeFloat(builder, deviation),
  });
  const unit = writeTable(builder, { 0: NORMALIZATION_OPTIONS, 1: options });
  const tensor = writeTable(builder, { 3: content, 4: writeList(builder, [unit]) });
  const subgraph = writeTable(builder, { 2: writeList(builder, [tensor]) });
  builder.finish(writeTable(builder, { 3: writeList(builder, [subgraph]) }), "M001");
  return builder.asUint8Array();
}

/**
 * Adds the metadata without which MediaPipe Tasks refuses a network. The old file is embedded whole
 * and a new root table points into it, so none of the rest of the schema is needed.
 */
export function withInputMetadata(network: Uint8Array, normalisation: Normalisation): Uint8Array {
  const old = new ByteBuffer(network);
  const model = old.__indirect(0);
  const builder = new Builder(network.length + 65536);
  // Offsets count from the end, and a vector's length comes before its bytes.
  const start = writeBytes(builder, network) - 4;
  const moved = (position: number | null): Offset => position === null ? 0 : start - position;

  const buffers = tablesOf(old, model, MODEL.buffers).map(moved);
  const entry = writeTable(builder, {
    0: builder.createString("TFLITE_METADATA"),
    1: { int32: buffers.length },
  });
  const buffer = writeTable(builder, { 0: writeBytes(builder, describeInput(normalisation)) });
  const root = writeTable(builder, {
    [MODEL.version]: { int32: 3 },
    [MODEL.operators]: moved(fieldOf(old, model, MODEL.operators)),
    [MODEL.subgraphs]: moved(fieldOf(old, model, MODEL.subgraphs)),
    [MODEL.description]: moved(fieldOf(old, model, MODEL.description)),
    [MODEL.buffers]: writeList(builder, [...buffers, buffer]),
    [MODEL.metadataBuffer]: moved(fieldOf(old, model, MODEL.metadataBuffer)),
    [MODEL.metadata]: writeList(builder, [
      ...tablesOf(old, model, MODEL.metadata).map(moved),
      entry,
    ]),
  });
  builder.finish(root, "TFL3");
  return builder.asUint8Array();
}
