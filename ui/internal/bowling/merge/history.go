package merge

import (
	"context"
	"slices"
	"strings"
	"time"

	"arcade/bowling"
	"arcade/ui/internal/bowling/export"
	"arcade/ui/internal/bowling/importer"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/bowling/seasons"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/store"
)

// history is the stored games, by each of their keys. It holds their summaries, and reads a game's
// lines only when they are asked for.
type history struct {
	zone    *time.Location
	seasons seasons.Seasons
	games   []*storedGame
	// byID has every version of a game, and the other maps have each game once.
	byID    map[store.ID]*storedGame
	byMatch map[matchKey][]*storedGame
	byNight map[night][]*storedGame
	// known holds the folded name of every bowler.
	known map[string]bool
	// hasDerived holds the bowlers whose handicap a league works out for some game.
	hasDerived map[leagueName]bool
}

// leagueName is a bowler or a team of a league. Both names are folded.
type leagueName struct{ league, name string }

func nameIn(league, name string) leagueName {
	return leagueName{bowling.FoldName(league), fold(name)}
}

// fold gives one spelling to a stored name and to the same name in a file.
func fold(name string) string {
	return bowling.FoldName(importer.NormalizeName(export.CleanName(name)))
}

// night is one bowler's date, in any league.
type night struct {
	bowler string
	date   dates.Date
}

// storedGame is a game of the history.
type storedGame struct {
	seasons.StoredGame
	// record and lines are nil until the game has been read.
	record *record.Record
	lines  []*line
	fate   fate
}

// fate is what a plan does with a stored game, and is 0 until the file speaks of it. A later fate
// overrules an earlier one.
type fate uint8

const (
	// edited is for a game in which some lines change or go.
	edited fate = iota + 1
	// kept is for a sheet of the file that is the same, or that is left alone.
	kept
	// dropped is for a game whose match is replaced, and reused for one that becomes a sheet of the file.
	dropped
	reused
)

func readHistory(ctx context.Context, s *store.Store, onProblem func(error)) (*history, error) {
	listing, err := store.List(ctx, s, store.Query{Kind: record.Kind}, record.Summarise)
	h := &history{
		zone:       s.Zone(),
		byID:       map[store.ID]*storedGame{},
		byMatch:    map[matchKey][]*storedGame{},
		byNight:    map[night][]*storedGame{},
		known:      map[string]bool{},
		hasDerived: map[leagueName]bool{},
	}
	for i, listed := range listing.Games {
		game := &storedGame{StoredGame: seasons.StoredGame{Entry: listed.Entry, Summary: &listing.Games[i].Summary}}
		h.games = append(h.games, game)
		h.byID[game.ID] = game
	}
	var distinct []seasons.StoredGame
	for _, listed := range listing.Distinct() {
		game := h.byID[listed.ID]
		h.index(game)
		distinct = append(distinct, game.StoredGame)
	}
	h.seasons = seasons.ReadSeasons(s, distinct)
	for _, problem := range slices.Concat(listing.Problems, h.seasons.Problems) {
		onProblem(problem)
	}
	return h, err
}

func (h *history) index(game *storedGame) {
	date := game.Played.Date(h.zone)
	for _, team := range game.Teams {
		for _, key := range keysOf(game.LeagueInfo, team, date) {
			h.byMatch[key] = append(h.byMatch[key], game)
		}
	}
	for _, player := range game.Players {
		key := night{fold(player.Name), date}
		if game.Finished && !slices.Contains(h.byNight[key], game) {
			h.byNight[key] = append(h.byNight[key], game)
		}
		h.known[key.bowler] = true
		if player.Derived.Handicap {
			h.hasDerived[nameIn(game.League, player.Name)] = true
		}
	}
}

func isKnownByID(s *importer.Sheet) bool { return s.Games[0].GameID != "" || s.Games[0].Date == "" }

// withID returns the stored game that a sheet is known as by its ID, or nil. Two leagues may have
// the same scores on sheets with no date, so the second to be imported has an ID of its own.
func (h *history) withID(s *importer.Sheet) *storedGame {
	game := h.byID[s.ID]
	if game != nil && s.Games[0].GameID == "" && game.League != "" && !game.InLeague(s.League) {
		s.ID = record.ImportID(string(s.ID), strings.ToLower(s.League))
		game = h.byID[s.ID]
	}
	if !isKnownByID(s) {
		return nil
	}
	return game
}
