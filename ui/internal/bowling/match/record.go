package match

import (
	"bytes"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/ui/internal/store"
)

// Kind names bowling's files.
const Kind store.Kind = "bowling"

// Codec reads them.
var Codec = store.Codec{Kind: Kind, Decode: decode}

// maxGameNumber bounds what one number in a file can make the program allocate.
const maxGameNumber = 1_000_000

// Record is a game of bowling as it is kept.
type Record struct {
	// Session knows of no earlier game, except for who had retired from it.
	Session *bowling.Session
	// Number is the game's place in its series, from 1.
	Number int
	// PinEntry is set while balls are entered by marking the pins left.
	PinEntry   bool
	Oil        lane.Pattern
	LeagueInfo LeagueInfo

	// throws are the balls on the lane, in order. A game of format 1 lacks its earlier ones.
	throws []throwFile
	// copiedResults is the results of earlier games that format 1 kept with each later one.
	// They stand in for games whose own files are gone.
	copiedResults bowling.Series
}

// Player is the stored form of a [bowling.Player], and converts to it.
type Player struct {
	Name     string        `json:"name"`
	Handicap bowling.Score `json:"handicap,omitzero"`
	Team     bowling.Team  `json:"team,omitzero"`
	Computer bowling.Skill `json:"computer,omitzero"`
	Bumpers  bool          `json:"bumpers,omitzero"`
	Entering bowling.Score `json:"entering_average,omitzero"`
	Blind    bowling.Score `json:"blind,omitzero"`
}

type resultFile struct {
	Scratch  bowling.Score `json:"scratch"`
	Handicap bowling.Score `json:"handicap,omitzero"`
	Team     bowling.Team  `json:"team,omitzero"`
	Bowled   bool          `json:"bowled"`
	Retired  bool          `json:"retired,omitzero"`
}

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
	Throws  []throwFile    `json:"throws,omitempty"`
}

func mapSlice[From, To any](list []From, one func(From) To) []To {
	converted := make([]To, len(list))
	for i, item := range list {
		converted[i] = one(item)
	}
	return converted
}

// PlayersOf returns the stored form of players.
func PlayersOf(players []bowling.Player) []Player {
	return mapSlice(players, func(p bowling.Player) Player { return Player(p) })
}

// Kind implements store.Game.
func (*Record) Kind() store.Kind { return Kind }

// Finished implements store.Game.
func (r *Record) Finished() bool { return r.Session.Complete() }

// Empty implements store.Game.
func (r *Record) Empty() bool {
	played, undone := r.Session.Log()
	return len(played)+len(undone) == 0
}

// Extends implements store.Game.
func (r *Record) Extends(earlier store.Game) bool {
	e := earlier.(*Record)
	if r.Finished() && e.Finished() { // An import has the same sheet by other moves.
		return slices.EqualFunc(r.Session.Bowlers(), e.Session.Bowlers(), func(a, b bowling.Bowler) bool { return a.Player == b.Player && a.Game == b.Game })
	}
	ours := slices.Concat(r.Session.Log())
	theirs, _ := e.Session.Log()
	same := func(a, b bowling.Move) bool { return reflect.DeepEqual(a, b) }
	return reflect.DeepEqual(r.Session.Setup(), e.Session.Setup()) && len(ours) >= len(theirs) && slices.EqualFunc(ours[:len(theirs)], theirs, same)
}

// Encode implements store.Game.
func (r *Record) Encode() ([]byte, error) {
	setup := r.Session.Setup()
	played, undone := r.Session.Log()
	return store.Marshal(recordFile{
		Rules: setup.Rules, Lane: setup.Lane, PinEntry: r.PinEntry, Players: PlayersOf(setup.Players), Order: setup.Order,
		SeriesID: setup.SeriesID, Number: r.Number, LeagueInfo: r.LeagueInfo, Away: retiredAtEnd(setup.Earlier),
		Earlier: mapSlice(r.copiedResults, func(game []bowling.Result) []resultFile {
			return mapSlice(game, func(r bowling.Result) resultFile { return resultFile(r) })
		}),
		Moves: mapSlice(played, encodeMove), Undone: mapSlice(undone, encodeMove), Oil: r.Oil, Throws: r.throws,
	})
}

func decode(version store.Version, data []byte) (store.Game, error) {
	// Each move is an object in an object. Room for them all spares growing the slice.
	file := recordFile{Moves: make([]moveFile, 0, bytes.Count(data, []byte("{"))/2)}
	if err := store.Unmarshal(data, &file); err != nil {
		return nil, err
	}
	r := &Record{Number: file.Number, PinEntry: file.PinEntry, Oil: file.Oil, LeagueInfo: file.LeagueInfo, throws: file.Throws, copiedResults: mapSlice(file.Earlier, func(game []resultFile) []bowling.Result {
		return mapSlice(game, func(r resultFile) bowling.Result { return bowling.Result(r) })
	})}
	if version == store.Version1 {
		r.Number, file.Away = len(r.copiedResults)+1, retiredAtEnd(r.copiedResults)
	}
	if r.Number < 1 || r.Number > maxGameNumber {
		return nil, errors.New("no place in its series")
	}
	if slices.ContainsFunc(r.throws, func(f throwFile) bool { return !f.isPossible() }) {
		return nil, errors.New("a throw that nobody could make")
	}
	err := r.LeagueInfo.Terms.Check()
	if err != nil {
		return nil, err
	}
	r.Session, err = file.replay(version)
	return r, err
}

func (f *recordFile) replay(version store.Version) (*bowling.Session, error) {
	setup := bowling.Setup{
		Rules: f.Rules, Lane: f.Lane, SeriesID: f.SeriesID, Order: f.Order,
		Players: mapSlice(f.Players, func(p Player) bowling.Player { return bowling.Player(p) }),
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
	return bowling.Replay(setup, log[:len(f.Moves)], log[len(f.Moves):])
}

// retiredAtEnd returns the seats that had retired from the last game of a series.
func retiredAtEnd(series bowling.Series) []bowling.Seat {
	if len(series) == 0 {
		return nil
	}
	var seats []bowling.Seat
	for seat, result := range series[len(series)-1] {
		if result.Retired {
			seats = append(seats, bowling.Seat(seat))
		}
	}
	return seats
}

// withRetired has some seats begin retired, which the engine learns from an earlier game.
func withRetired(setup bowling.Setup, away []bowling.Seat) (bowling.Setup, error) {
	if len(away) == 0 {
		return setup, nil
	}
	setup.Earlier = bowling.Series{make([]bowling.Result, len(setup.Players))}
	for _, seat := range away {
		if seat < 0 || int(seat) >= len(setup.Players) {
			return setup, bowling.ErrNoSuchSeat
		}
		setup.Earlier[0][seat].Retired = true
	}
	return setup, nil
}
