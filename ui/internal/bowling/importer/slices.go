package importer

import "slices"

// groupBy groups the items that have the same key. The groups are in the order in which
// their keys first appear.
func groupBy[Item any, Key comparable](items []Item, key func(Item) Key) [][]Item {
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

func count[Item any](items []Item, counts func(Item) bool) int {
	n := 0
	for _, item := range items {
		if counts(item) {
			n++
		}
	}
	return n
}

// filter returns a new slice of the items that pass a test.
func filter[Item any](items []Item, keep func(Item) bool) []Item {
	return slices.DeleteFunc(slices.Clone(items), func(item Item) bool { return !keep(item) })
}

// prefer returns the items that pass a test or, if none does, all of them.
func prefer[Item any](items []Item, isBetter func(Item) bool) []Item {
	if better := filter(items, isBetter); len(better) > 0 {
		return better
	}
	return items
}
