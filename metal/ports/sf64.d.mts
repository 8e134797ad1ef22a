/**
 * Makes a whole WGSL or GLSL shader of `source`. Each literal such as `6378137.0_sf64` becomes a constant, and
 * the parts of the library that the source uses are added. In WGSL, each member of a struct that holds an `sf64`
 * gets an `@align`, and the source may declare an option such as `SF64_BRANCH_FREE` itself.
 * The source's lines keep their numbers.
 *
 * @param base The text of `softfloat64.wgsl` or `softfloat64.glsl`, which sets the language.
 * @param companions The texts of any others, such as `softfloat64_math.wgsl`, in the order you would paste them.
 * @throws Error Names the line of a bad literal, of an operator on an `sf64` in GLSL, or of a call that none of the
 *   texts defines.
 */
export function link(source: string, base: string, ...companions: string[]): string;
