/** The level format, for the editor, the API and the room. */
export * from "./built_in.ts";
export * from "./config.ts";
export * from "./fault.ts";
export * from "./file.ts";
export * from "./level.ts";
export * from "./packed.ts";
export * from "./schema.ts";
