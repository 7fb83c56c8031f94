package store

import (
	"fmt"

	"arcade/bowling"
)

// BowlingKind names bowling's files.
const BowlingKind Kind = "bowling"

// Bowling is a stored game of bowling.
type Bowling struct {
	Session *bowling.Session
	// PinEntry is set while balls are entered by marking the pins left.
	PinEntry bool
}

// Kind implements Game.
func (Bowling) Kind() Kind { return BowlingKind }

// Finished implements Game.
func (b Bowling) Finished() bool { return b.Session.Complete() }

func (b Bowling) blank() bool {
	played, undone := b.Session.Log()
	return len(played)+len(undone) == 0
}

// Player is the stored form of a [bowling.Player], and converts to it.
type Player struct {
	Name     string        `json:"name"`
	Handicap bowling.Score `json:"handicap,omitempty"`
	Team     bowling.Team  `json:"team,omitempty"`
	Computer bowling.Skill `json:"computer,omitempty"`
}

type resultFile struct {
	Scratch  bowling.Score `json:"scratch"`
	Handicap bowling.Score `json:"handicap,omitempty"`
	Team     bowling.Team  `json:"team,omitempty"`
	Bowled   bool          `json:"bowled"`
	Retired  bool          `json:"retired,omitempty"`
}

type bowlingFile struct {
	Rules    bowling.Rules  `json:"rules"`
	Lane     bool           `json:"lane,omitempty"`
	PinEntry bool           `json:"pin_entry,omitempty"`
	Players  []Player       `json:"players"`
	SeriesID string         `json:"series_id,omitempty"`
	Earlier  [][]resultFile `json:"earlier_games,omitempty"`
	Moves    []moveFile     `json:"moves"`
	Undone   []moveFile     `json:"undone,omitempty"`
}

func convert[From, To any](list []From, one func(From) To) []To {
	converted := make([]To, len(list))
	for i, item := range list {
		converted[i] = one(item)
	}
	return converted
}

// PlayersOf returns the stored form of players.
func PlayersOf(players []bowling.Player) []Player {
	return convert(players, func(p bowling.Player) Player { return Player(p) })
}

func (b Bowling) encode(into *gameFile) {
	setup := b.Session.Setup()
	played, undone := b.Session.Log()
	into.Bowling = &bowlingFile{
		Rules: setup.Rules, Lane: setup.Lane, PinEntry: b.PinEntry, Players: PlayersOf(setup.Players), SeriesID: setup.SeriesID,
		Earlier: convert(setup.Earlier, func(game []bowling.Result) []resultFile {
			return convert(game, func(r bowling.Result) resultFile { return resultFile(r) })
		}),
		Moves: convert(played, encodeMove), Undone: convert(undone, encodeMove),
	}
}

func (f *bowlingFile) replay() (Game, error) {
	setup := bowling.Setup{
		Rules: f.Rules, Lane: f.Lane, SeriesID: f.SeriesID,
		Players: convert(f.Players, func(p Player) bowling.Player { return bowling.Player(p) }),
		Earlier: convert(f.Earlier, func(game []resultFile) []bowling.Result {
			return convert(game, func(r resultFile) bowling.Result { return bowling.Result(r) })
		}),
	}
	var log []bowling.Move
	for i, stored := range append(f.Moves, f.Undone...) {
		move, err := stored.decode()
		if err != nil {
			return nil, fmt.Errorf("move %d: %w", i+1, err)
		}
		log = append(log, move)
	}
	session, err := bowling.Replay(setup, log[:len(f.Moves)], log[len(f.Moves):])
	return Bowling{Session: session, PinEntry: f.PinEntry}, err
}

// Sessions returns the games of bowling among some entries.
func Sessions(entries []Entry) []*bowling.Session {
	var sessions []*bowling.Session
	for _, entry := range entries {
		if stored, ok := entry.Game.(Bowling); ok {
			sessions = append(sessions, stored.Session)
		}
	}
	return sessions
}
