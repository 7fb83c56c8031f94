package table

// Place is a position in a game: a side, or a line on a sheet. It counts from 0.
type Place uint8

// Places is the set of places that one seat plays for. Two people at one keyboard,
// or a family's scoresheet, are one seat with several.
type Places uint32

// A seat may hold no place, or all that there are or will be.
const (
	Watching Places = 0
	Everyone Places = ^Places(0)
)

// Only returns the set of one place.
func Only(place Place) Places { return 1 << place }

// Has reports whether the set holds a place.
func (p Places) Has(place Place) bool { return p&Only(place) != 0 }
