package kit

// If returns then if cond is true, and otherwise if not. Both values are always
// evaluated, so it suits cheap ones such as strings, inks and widths.
func If[T any](cond bool, then, otherwise T) T {
	if cond {
		return then
	}
	return otherwise
}
