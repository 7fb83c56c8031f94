// Package lane is the physics of a ten-pin lane, and bowlers who play on it.
//
// [Oil.Roll] is deterministic: the same rack and [Throw] always fell the same pins.
// Chance enters only where a [Shot] becomes a throw, as the bowler's error.
//
// The package is pure: it reads no files, clock or global randomness.
package lane
