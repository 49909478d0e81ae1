import type { Builder, ByteBuffer, Offset } from "flatbuffers";

/** A field of a FlatBuffers table: another object, or a number of the given width. */
export type Field = Offset | { readonly int8: number } | { readonly int32: number };

/** Writes a table from its fields, keyed by field id. An offset of 0 leaves the field out. */
export function writeTable(builder: Builder, fields: Readonly<Record<number, Field>>): Offset {
  builder.startObject(Math.max(...Object.keys(fields).map(Number)) + 1);
  for (const [key, field] of Object.entries(fields)) {
    const id = Number(key);
    if (typeof field === "number") builder.addFieldOffset(id, field, 0);
    else if ("int8" in field) builder.addFieldInt8(id, field.int8, 0);
    else builder.addFieldInt32(id, field.int32, 0);
  }
  return builder.endObject();
}

export function writeList(builder: Builder, items: readonly Offset[]): Offset {
  builder.startVector(4, items.length, 4);
  for (const item of items.toReversed()) builder.addOffset(item);
  return builder.endVector();
}

export function writeFloat(builder: Builder, value: number): Offset {
  builder.startVector(4, 1, 4);
  builder.addFloat32(value);
  return builder.endVector();
}

/** Writes bytes at a multiple of 16, as tensors need, and returns the offset of their vector. */
export function writeBytes(builder: Builder, bytes: Uint8Array): Offset {
  builder.startVector(1, bytes.length, 16);
  for (let index = bytes.length - 1; index >= 0; index--) builder.writeInt8(bytes[index]);
  return builder.endVector();
}

/** Where the object in field `id` of a table starts, or null if there is none. */
export function fieldOf(file: ByteBuffer, table: number, id: number): number | null {
  const offset = file.__offset(table, 4 + 2 * id);
  return offset === 0 ? null : file.__indirect(table + offset);
}

/** Where each entry of the list in field `id` of a table lies. Entries take four bytes. */
export function entriesOf(file: ByteBuffer, table: number, id: number): number[] {
  const list = fieldOf(file, table, id);
  if (list === null) return [];
  return Array.from({ length: file.readInt32(list) }, (_, n) => list + 4 + 4 * n);
}

/** Where each table of the list in field `id` of a table starts. */
export function tablesOf(file: ByteBuffer, table: number, id: number): number[] {
  return entriesOf(file, table, id).map((entry) => file.__indirect(entry));
}
