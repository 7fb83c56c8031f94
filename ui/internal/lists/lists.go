// Package lists has the few functions of slices that the standard library lacks.
package lists

// GroupBy groups the items that have the same key. The groups are in the order in which
// their keys first appear.
func GroupBy[Item any, Key comparable](items []Item, key func(Item) Key) [][]Item {
	var groups [][]Item
	indexes := map[Key]int{}
	for _, item := range items {
		k := key(item)
		i, found := indexes[k]
		if !found {
			i = len(groups)
			indexes[k] = i
			groups = append(groups, nil)
		}
		groups[i] = append(groups[i], item)
	}
	return groups
}

// Count returns how many items pass a test.
func Count[Item any](items []Item, counts func(Item) bool) int {
	n := 0
	for _, item := range items {
		if counts(item) {
			n++
		}
	}
	return n
}

// Filter returns a new slice of the items that pass a test, or nil if none does.
func Filter[Item any](items []Item, keep func(Item) bool) []Item {
	var kept []Item
	for _, item := range items {
		if keep(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// Prefer returns the items that pass a test or, if none does, all of them.
func Prefer[Item any](items []Item, isBetter func(Item) bool) []Item {
	if better := Filter(items, isBetter); better != nil {
		return better
	}
	return items
}

// Map returns the result of convert for each item. The result is never nil, so an empty list is
// stored as [] in JSON.
func Map[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}
