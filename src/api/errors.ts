/** Refusing bad input, for a face that checks some of its own. */

export {
  at,
  InputError,
  locating,
  nearest,
  oneOf,
  type Problem,
  quote,
  refuse,
  suggest,
  unlessRefused,
  wholeNumber,
} from "../common/errors.ts";
