package match

import (
	"errors"
	"fmt"
	"slices"

	"arcade/battleship"
	"arcade/battleship/ai"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/store"
)

// Kind names Battleship's files.
const Kind store.Kind = "battleship"

// Codec reads them.
var Codec = store.Codec{Kind: Kind, Decode: decode}

// Level is how well the computer plays.
type Level = ai.Level

// The levels.
const (
	Easy    = ai.Easy
	Normal  = ai.Normal
	Hard    = ai.Hard
	Admiral = ai.Admiral
)

// Levels returns every level, weakest first.
func Levels() []Level { return ai.Levels() }

// Options is the stored form of a [battleship.Rules], and converts to it.
type Options struct {
	Salvo      bool               `json:"salvo"`
	ShootAgain bool               `json:"shoot_again"`
	NoTouch    bool               `json:"no_touch"`
	Variant    battleship.Variant `json:"variant,omitzero"`
}

// Plain leaves out what the variant brings anyway, so that the same game has the same options.
func (o Options) Plain() Options {
	brought := battleship.Rules{Variant: o.Variant}.Effective()
	o.ShootAgain, o.NoTouch = o.ShootAgain && !brought.ShootAgain, o.NoTouch && !brought.NoTouch
	return o
}

// Setup is what is chosen before the ships are placed.
type Setup struct {
	// Level means nothing in a game of two players.
	Level      Level `json:"level"`
	TwoPlayers bool  `json:"two_players"`
	// Friend is set if the two are at different keyboards.
	Friend  bool    `json:"friend,omitzero"`
	Options Options `json:"rules"`
	// Daily is the date of a daily sea, in which nobody fires back and Level means nothing.
	Daily dates.Date `json:"daily,omitzero"`
}

// Rules returns the options as the engine takes them.
func (s Setup) Rules() battleship.Rules { return battleship.Rules(s.Options) }

// SharesKeyboard reports whether two people play at one.
func (s Setup) SharesKeyboard() bool { return s.TwoPlayers && !s.Friend }

// record is a game of Battleship as it is kept.
type record struct {
	Setup
	// Assisted is set once the odds were shown or a turn was taken back, and on a daily sea
	// that was begun before.
	Assisted bool `json:"assisted"`
	// Seed decides the computer's shots to come. Those made are in the log.
	Seed uint64 `json:"seed,string"`
	// Fleets holds the ships placed so far, and Ready who has finished placing.
	Fleets [2]battleship.Fleet `json:"fleets"`
	Ready  [2]bool             `json:"ready"`
	// Resigned is the side that gave up, if one did. Against a friend that can be before the first shot.
	Resigned *battleship.Side `json:"resigned,omitzero"`
	// Names are those of two players, a host's first. Swapped is set if the second fires
	// first, and StandIn once the computer plays for a friend.
	Names   [2]string `json:"names,omitzero"`
	Swapped bool      `json:"swapped,omitzero"`
	StandIn bool      `json:"stand_in,omitzero"`
	// Grade is added once the game is over.
	Grade Grade `json:"grade,omitzero"`

	// game is nil until both are ready.
	game *battleship.Game
}

type recordFile struct {
	record
	// Shots holds both sides' in the order fired. The rules say whose each is.
	Shots []battleship.Cell `json:"shots,omitempty"`
	// Started is what format 1 had in place of Ready.
	Started bool `json:"started,omitzero"`
}

func (*record) Kind() store.Kind { return Kind }

func (r *record) Finished() bool {
	_, over := r.winner()
	return over
}

func (r *record) winner() (battleship.Side, bool) {
	switch {
	case r.Resigned != nil:
		return r.Resigned.Other(), true
	case r.game == nil:
		return battleship.First, false
	default:
		return r.game.Winner()
	}
}

func (r *record) Empty() bool {
	if r.Daily != "" {
		return len(r.shots()) == 0 && r.Resigned == nil
	}
	return len(r.Fleets[battleship.First])+len(r.Fleets[battleship.Second]) == 0
}

func (r *record) Extends(earlier store.Game) bool {
	e := earlier.(*record)
	switch {
	case r.Setup != e.Setup || r.Seed != e.Seed || e.Resigned != nil:
		return false
	case e.game == nil:
		return true
	}
	sameFleets := slices.Equal(r.Fleets[0], e.Fleets[0]) && slices.Equal(r.Fleets[1], e.Fleets[1])
	ours, theirs := r.shots(), e.shots()
	return r.game != nil && sameFleets && len(ours) >= len(theirs) && slices.Equal(ours[:len(theirs)], theirs)
}

func (r *record) shots() []battleship.Cell {
	if r.game == nil {
		return nil
	}
	return cellsOf(r.game.Turns())
}

func cellsOf(turns []battleship.Turn) []battleship.Cell {
	var cells []battleship.Cell
	for _, turn := range turns {
		for _, shot := range turn.Shots {
			cells = append(cells, shot.Cell)
		}
	}
	return cells
}

func (r *record) Encode() ([]byte, error) {
	return store.Marshal(recordFile{record: *r, Shots: r.shots()})
}

func decode(version store.Version, data []byte) (store.Game, error) {
	var file recordFile
	if err := store.Unmarshal(data, &file); err != nil {
		return nil, err
	}
	if version == store.Version1 {
		// The second of two players could begin placing only once the first had finished.
		handedOver := file.TwoPlayers && len(file.Fleets[battleship.Second]) > 0 && file.complete(file.Fleets[battleship.First])
		file.Ready = [2]bool{file.Started || handedOver, file.Started}
	}
	return &file.record, file.replay()
}

func (f *recordFile) replay() error {
	if err := f.checkDaily(); err != nil {
		return err
	}
	for side, fleet := range f.Fleets {
		if err := checkFleet(fleet, f.Rules()); err != nil {
			return err
		}
		if f.Ready[side] && !f.complete(fleet) && f.Daily == "" {
			return battleship.ErrFleetIncomplete
		}
	}
	if err := f.startIfReady(); err != nil {
		return err
	}
	if f.Resigned != nil && (f.game == nil && !f.Friend || *f.Resigned > battleship.Second) {
		return errors.New("nobody could have resigned")
	}
	if f.game == nil && len(f.Shots) > 0 {
		return errors.New("shots before the start")
	}
	for fired := 0; fired < len(f.Shots); {
		volley := f.Shots[fired:min(fired+max(f.game.Volley(), 1), len(f.Shots))]
		if _, err := f.game.Fire(volley...); err != nil {
			return fmt.Errorf("shot %d: %w", fired+1, err)
		}
		fired += len(volley)
	}
	return nil
}

func (r *record) startIfReady() (err error) {
	switch {
	case r.Daily != "":
		r.game, err = battleship.NewHunt(r.Rules(), r.Fleets[computerSide])
	case r.Ready == [2]bool{true, true}:
		r.game, err = battleship.NewGame(r.Rules(), r.Fleets[battleship.First], r.Fleets[battleship.Second])
	}
	return err
}

// checkFleet returns why some ships, which need not be all, cannot lie so.
func checkFleet(fleet battleship.Fleet, rules battleship.Rules) (err error) {
	var placed battleship.Fleet
	for _, p := range fleet {
		if placed, err = placed.With(p, rules); err != nil {
			return err
		}
	}
	return nil
}

func (s Setup) complete(fleet battleship.Fleet) bool {
	_, missing := s.Options.Variant.Missing(fleet)
	return !missing
}

// AgainstComputer reports whether the level means anything.
func (s Setup) AgainstComputer() bool { return !s.TwoPlayers && s.Daily == "" }
