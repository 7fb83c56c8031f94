package bowling

import (
	"errors"
	"fmt"
	"strings"
)

// ErrUnknownRules refuses a name that is not one of the [Rules].
var ErrUnknownRules = errors.New("unknown rules")

// Rules is a way of scoring.
type Rules uint8

const (
	// Traditional adds the next two balls to a strike and the next one to a spare.
	Traditional Rules = iota
	// CurrentFrame makes a strike 30 and a spare 10 plus its first ball. It has no
	// fill balls.
	CurrentFrame
	// NoTap is traditional, except that nine pins on a fresh rack are a strike.
	NoTap
)

// AllRules returns every way of scoring, the default first.
func AllRules() []Rules { return []Rules{Traditional, CurrentFrame, NoTap} }

func (r Rules) String() string {
	switch r {
	case Traditional:
		return "traditional"
	case CurrentFrame:
		return "current-frame"
	case NoTap:
		return "no-tap"
	default:
		return fmt.Sprintf("rules %d", uint8(r))
	}
}

// ParseRules reads a name that [Rules.String] gives, in any case, with or
// without its hyphen.
func ParseRules(name string) (Rules, error) {
	letters := func(name string) string { return strings.Map(dropSeparator, name) }
	for _, rules := range AllRules() {
		if strings.EqualFold(letters(name), letters(rules.String())) {
			return rules, nil
		}
	}
	return Traditional, fmt.Errorf("%w %q: choose traditional, current-frame or no-tap", ErrUnknownRules, name)
}

func dropSeparator(r rune) rune {
	if r == '-' || r == '_' || r == ' ' {
		return -1
	}
	return r
}

// MarshalText writes the name of the rules.
func (r Rules) MarshalText() ([]byte, error) {
	if r > NoTap {
		return nil, fmt.Errorf("%w %d", ErrUnknownRules, uint8(r))
	}
	return []byte(r.String()), nil
}

// UnmarshalText reads the rules as [ParseRules] does.
func (r *Rules) UnmarshalText(text []byte) (err error) {
	*r, err = ParseRules(string(text))
	return err
}
