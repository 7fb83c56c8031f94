package match

import (
	"cmp"
	"errors"
	"strings"
)

// errSameName refuses two players who could not be told apart.
var errSameName = errors.New("the two players need different names")

// DefaultNames are the names of two players who have not given their own.
var DefaultNames = [2]string{"Player 1", "Player 2"}

func withDefaultNames(names [2]string) [2]string {
	return [2]string{cmp.Or(names[0], DefaultNames[0]), cmp.Or(names[1], DefaultNames[1])}
}

// namesBySide returns the players' names, indexed by the side that each plays in this game.
func (r *record) namesBySide() [2]string {
	names := r.Names
	if r.SharesKeyboard() {
		names = withDefaultNames(names)
	}
	if r.Swapped {
		return [2]string{names[1], names[0]}
	}
	return names
}

// SetPlayerNames stores the names of the two people who share the keyboard. If the names have
// changed, the first player starts the next game.
func (l *Lobby) SetPlayerNames(names [2]string) error {
	names = [2]string{strings.TrimSpace(names[0]), strings.TrimSpace(names[1])}
	if both := withDefaultNames(names); strings.EqualFold(both[0], both[1]) {
		return errSameName
	}
	if l.Preferences().Players != names {
		preferences.Change(l.settings, func(p *Preferences) {
			p.Players = names
			p.Swapped = false
		})
	}
	return nil
}

// rememberWhoStarts stores which of the two people at the keyboard starts the next game.
func (l *Lobby) rememberWhoStarts(secondStarts bool) {
	preferences.Change(l.settings, func(p *Preferences) { p.Swapped = secondStarts })
}
