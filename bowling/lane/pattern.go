package lane

import "errors"

// Pattern is a way of oiling the lane.
type Pattern uint8

const (
	// House is heavy in the middle and dry outside, so a ball sent wide hooks back and
	// one pulled inside holds its line.
	House Pattern = iota
	// Sport is flat from gutter to gutter, so a miss stays a miss.
	Sport
)

// ErrUnknownPattern is the error for a name or a value that is not one of the [Patterns].
var ErrUnknownPattern = errors.New("the oil patterns are house and sport")

// Patterns returns every pattern, the default first.
func Patterns() []Pattern { return []Pattern{House, Sport} }

func (p Pattern) String() string {
	switch p {
	case House:
		return "house"
	case Sport:
		return "sport"
	default:
		return "unknown"
	}
}

// MarshalText writes the pattern's name.
func (p Pattern) MarshalText() ([]byte, error) {
	if p > Sport {
		return nil, ErrUnknownPattern
	}
	return []byte(p.String()), nil
}

// UnmarshalText reads a pattern's name.
func (p *Pattern) UnmarshalText(text []byte) error {
	for _, known := range Patterns() {
		if known.String() == string(text) {
			*p = known
			return nil
		}
	}
	return ErrUnknownPattern
}
