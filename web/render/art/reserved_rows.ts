/** The rows of the arena that the stage writes in. A game keeps its own words between the two. */

/** Units. The clock, score and lives lie above this. */
export const HUD_BOTTOM = 130;

/** Units. Outside the lobby, name tags lie below this. */
export const TAG_ROW_TOP = 990;
