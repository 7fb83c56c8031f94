package kit

// If chooses between two wordings, inks or widths.
func If[T any](so bool, ifSo, otherwise T) T {
	if so {
		return ifSo
	}
	return otherwise
}
