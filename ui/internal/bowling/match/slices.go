package match

// mapSlice returns the result of convert for each item of a list. The result is never nil, so an
// empty list is stored as [] in JSON.
func mapSlice[From, To any](list []From, convert func(From) To) []To {
	converted := make([]To, len(list))
	for i, item := range list {
		converted[i] = convert(item)
	}
	return converted
}
