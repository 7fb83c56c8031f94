package match

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"arcade/bowling"
	"arcade/ui/internal/store"
)

// Reasons for refusing to rename a bowler.
var (
	ErrNoName    = errors.New("a bowler needs a name")
	errTwoPeople = errors.New("both names are in one game, so they are two people")
)

// Renaming gives a bowler another name. If someone has that name, the two are merged.
type Renaming struct {
	Old, New string
	// From, if set, is a game at a table, which has had the change. SeriesOnly keeps to its series.
	From       *View
	SeriesOnly bool
}

// Rename changes every game or none, and returns how many there were.
func (l *Lobby) Rename(ctx context.Context, r Renaming) (int, error) {
	r.New = strings.TrimSpace(r.New)
	if r.New == "" || bowling.FoldName(r.Old) == "" {
		return 0, ErrNoName
	}
	if err := CheckName(r.New); err != nil {
		return 0, err
	}
	listing, err := store.List(ctx, l.store, store.Query{Kind: Kind}, func(entry store.Entry, game store.Game) *Record {
		if record := game.(*Record); r.appliesTo(entry, record) {
			return record
		}
		return nil
	})
	if err != nil {
		return 0, err
	}
	var revisions []store.Replacement
	for _, game := range listing.Games {
		if game.Summary == nil {
			continue
		}
		if !sameName(r.Old, r.New) && game.Summary.hasBowler(r.New) {
			return 0, fmt.Errorf("on %s %w", game.Played.In(l.store.Zone()).Format("2 January 2006"), errTwoPeople)
		}
		revisions = append(revisions, store.Replacement{Entry: game.Entry, Game: game.Summary.withBowlerRenamed(r.Old, r.New)})
	}
	if err := l.store.Revise(revisions); err != nil {
		return 0, err
	}
	if !r.SeriesOnly && (revisions != nil || r.From != nil) {
		l.renameInSettings(r.Old, r.New)
	}
	return len(revisions), nil
}

func (r Renaming) appliesTo(entry store.Entry, record *Record) bool {
	if r.From != nil && (entry.ID == r.From.id || r.SeriesOnly && positionOf(entry, record).Series != r.From.seriesID) {
		return false
	}
	return record.hasBowler(r.Old)
}

func isPersonNamed(p bowling.Player, name string) bool {
	return p.Computer == bowling.Person && sameName(p.Name, name)
}

func (r *Record) hasBowler(name string) bool {
	return slices.ContainsFunc(r.Session.Card().Players, func(p bowling.Player) bool { return isPersonNamed(p, name) })
}

// withBowlerRenamed rewrites the log, so that no undo brings the old name back.
func (r *Record) withBowlerRenamed(old, name string) *Record {
	player := func(p bowling.Player) bowling.Player {
		if isPersonNamed(p, old) {
			p.Name = name
		}
		return p
	}
	move := func(m bowling.Move) bowling.Move {
		switch m := m.(type) {
		case bowling.Join:
			return bowling.Join{Player: player(m.Player)}
		case bowling.Edit:
			return bowling.Edit{Seat: m.Seat, Player: player(m.Player)}
		default:
			return m
		}
	}
	renamed, setup := *r, r.Session.Setup()
	played, undone := r.Session.Log()
	setup.Players = mapSlice(setup.Players, player)
	renamed.Session, _ = bowling.Replay(setup, mapSlice(played, move), mapSlice(undone, move)) // No rule looks at a name.
	return &renamed
}
