package record

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/bowling/league"
	"arcade/ui/internal/lists"
	"arcade/ui/internal/store"
)

// Codec lets a store read games of bowling. Each game that it decodes is a [*Record].
var Codec = store.Codec{Kind: Kind, Decode: decode}

// maxGameNumber limits a game's number in its series. A slice of that length is made for the earlier
// games, so without a limit one number in a file could use up the memory.
const maxGameNumber = 1_000_000

// recordFile is the stored form of a [Record].
type recordFile struct {
	Rules      bowling.Rules  `json:"rules"`
	Lane       bool           `json:"lane,omitzero"`
	Oil        lane.Pattern   `json:"oil,omitzero"`
	PinEntry   bool           `json:"pin_entry,omitzero"`
	Players    []Player       `json:"players"`
	Order      []bowling.Seat `json:"order,omitempty"`
	SeriesID   string         `json:"series_id,omitzero"`
	Number     int            `json:"series_game"`
	LeagueInfo LeagueInfo     `json:"fixture,omitzero"`
	// Away holds the seats that begin the game retired.
	Away    []bowling.Seat `json:"away,omitempty"`
	Earlier [][]resultFile `json:"earlier_games,omitempty"`
	Moves   []moveFile     `json:"moves"`
	Undone  []moveFile     `json:"undone,omitempty"`
	Throws  []Throw        `json:"throws,omitempty"`
}

// resultFile is the stored form of a [bowling.Result] of a finished game, as file format 1 has it.
type resultFile struct {
	Scratch  bowling.Score `json:"scratch"`
	Handicap bowling.Score `json:"handicap,omitzero"`
	Team     bowling.Team  `json:"team,omitzero"`
	Bowled   bool          `json:"bowled"`
	Retired  bool          `json:"retired,omitzero"`
}

func encodeResults(results []bowling.Result) []resultFile {
	return lists.Map(results, func(r bowling.Result) resultFile {
		return resultFile{Scratch: r.Scratch, Handicap: r.Handicap, Team: r.Team, Bowled: r.Bowled, Retired: r.Retired}
	})
}

func decodeResults(results []resultFile) []bowling.Result {
	return lists.Map(results, func(r resultFile) bowling.Result {
		return bowling.Result{
			Scratch:  r.Scratch,
			Handicap: r.Handicap,
			Team:     r.Team,
			Bowled:   r.Bowled,
			Retired:  r.Retired,
		}
	})
}

// Encode implements store.Game.
func (r *Record) Encode() ([]byte, error) {
	setup := r.Session.Setup()
	played, undone := r.Session.Log()
	return store.Marshal(recordFile{
		Rules:      setup.Rules,
		Lane:       setup.Lane,
		Oil:        r.Oil,
		PinEntry:   r.PinEntry,
		Players:    PlayersOf(setup.Players),
		Order:      setup.Order,
		SeriesID:   setup.SeriesID,
		Number:     r.Number,
		LeagueInfo: r.LeagueInfo,
		Away:       retiredAtEnd(setup.Earlier),
		Earlier:    lists.Map(r.copiedResults, encodeResults),
		Moves:      lists.Map(played, encodeMove),
		Undone:     lists.Map(undone, encodeMove),
		Throws:     r.Throws,
	})
}

// decode reads and checks a stored game, and returns it as a [*Record].
func decode(version store.Version, data []byte) (store.Game, error) {
	// Most moves are an object within an object, so half the braces is about the number of moves.
	// Making room for that many saves growing the slice.
	estimatedMoves := bytes.Count(data, []byte("{")) / 2
	file := recordFile{Moves: make([]moveFile, 0, estimatedMoves)}
	file.LeagueInfo.Terms = league.Usual() // A term that is newer than the file keeps this value.
	if err := store.Unmarshal(data, &file); err != nil {
		return nil, err
	}
	if version == store.Version2 { // Every league game was then scored as played.
		file.LeagueInfo.AsPlayed = file.LeagueInfo.League != ""
	}
	if !file.LeagueInfo.AsPlayed {
		file.LeagueInfo.Terms = league.Terms{}
	}
	r := &Record{
		Number:        file.Number,
		PinEntry:      file.PinEntry,
		Oil:           file.Oil,
		LeagueInfo:    file.LeagueInfo,
		Throws:        file.Throws,
		copiedResults: lists.Map(file.Earlier, decodeResults),
	}
	if version == store.Version1 {
		// In format 1 the game's number and the retired seats follow from the copied results.
		r.Number = len(r.copiedResults) + 1
		file.Away = retiredAtEnd(r.copiedResults)
	}
	if r.Number < 1 || r.Number > maxGameNumber {
		return nil, errors.New("no place in its series")
	}
	if slices.ContainsFunc(r.Throws, func(f Throw) bool { return !f.isPossible() }) {
		return nil, errors.New("a throw that nobody could make")
	}
	err := r.LeagueInfo.checkFigures()
	if err != nil {
		return nil, err
	}
	r.Session, err = file.replay(version)
	return r, err
}

// replay rebuilds the session by playing the stored moves again, so the rules check every move.
func (f *recordFile) replay(version store.Version) (*bowling.Session, error) {
	setup := bowling.Setup{
		Players:  lists.Map(f.Players, Player.Decode),
		Rules:    f.Rules,
		Lane:     f.Lane,
		SeriesID: f.SeriesID,
		Order:    f.Order,
	}
	setup, err := withRetired(setup, f.Away)
	if err != nil {
		return nil, err
	}
	log := make([]bowling.Move, 0, len(f.Moves)+len(f.Undone))
	for i, stored := range append(f.Moves, f.Undone...) {
		move, err := stored.decode(version)
		if err != nil {
			return nil, fmt.Errorf("move %d: %w", i+1, err)
		}
		log = append(log, move)
	}
	played := log[:len(f.Moves)]
	undone := log[len(f.Moves):]
	return bowling.Replay(setup, played, undone)
}
