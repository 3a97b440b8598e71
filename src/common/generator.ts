/**
 * A seed gives the same traps, dungeons and dice for as long as this number stays the same. Anything that changes
 * what a seed yields, such as a new trap in a system's generator, must raise it.
 */
export const GENERATOR_VERSION: number = 2;
