import { ByteBuffer } from "flatbuffers";
import { entriesOf, fieldOf, tablesOf } from "./flat_table.ts";
import { MODEL, OPERATOR, SUBGRAPH } from "./schema.ts";

/** One of a network's output tensors, and an earlier tensor that is to be given in its place. */
export interface Cut {
  readonly output: number;
  readonly standIn: number;
}

/** A copy of a network that stops short of one output, without the layers that only it needed. */
export function prune(network: Uint8Array, { output, standIn }: Cut): Uint8Array {
  const file = new ByteBuffer(network.slice());
  const [graph] = tablesOf(file, file.__indirect(0), MODEL.subgraphs);
  const tensorsOf = (table: number, id: number): number[] =>
    entriesOf(file, table, id).map((entry) => file.readInt32(entry));

  const place = tensorsOf(graph, SUBGRAPH.outputs).indexOf(output);
  if (place < 0) throw new Error(`Cannot prune the network: tensor ${output} is not an output`);
  file.writeInt32(entriesOf(file, graph, SUBGRAPH.outputs)[place], standIn);

  // Layers are listed in the order in which they run, so one pass backwards finds all that count.
  const needed = new Set(tensorsOf(graph, SUBGRAPH.outputs));
  const kept: number[] = [];
  for (const layer of tablesOf(file, graph, SUBGRAPH.operators).toReversed()) {
    if (!tensorsOf(layer, OPERATOR.outputs).some((tensor) => needed.has(tensor))) continue;
    for (const tensor of tensorsOf(layer, OPERATOR.inputs)) needed.add(tensor);
    kept.unshift(layer);
  }

  const entries = entriesOf(file, graph, SUBGRAPH.operators);
  kept.forEach((layer, index) => file.writeInt32(entries[index], layer - entries[index]));
  file.writeInt32(fieldOf(file, graph, SUBGRAPH.operators)!, kept.length);
  return file.bytes();
}
