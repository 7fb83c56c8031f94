package match

import (
	"arcade/battleship"
	"arcade/battleship/ai"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/rivals"
)

// Level is how well the computer plays.
type Level = ai.Level

// Admiral is the level that learns the player's habits.
const Admiral = ai.Admiral

// Options is the stored form of a [battleship.Rules], and converts to it.
type Options struct {
	Salvo      bool               `json:"salvo"`
	ShootAgain bool               `json:"shoot_again"`
	NoTouch    bool               `json:"no_touch"`
	Variant    battleship.Variant `json:"variant,omitzero"`
}

// Normalize clears the options that the variant turns on anyway, so that the same rules always have
// equal options.
func (o Options) Normalize() Options {
	implied := battleship.Rules{Variant: o.Variant}.Effective()
	if implied.ShootAgain {
		o.ShootAgain = false
	}
	if implied.NoTouch {
		o.NoTouch = false
	}
	return o
}

// Setup is what is chosen before the ships are placed.
type Setup struct {
	// Level means nothing in a game of two players.
	Level      Level `json:"level"`
	TwoPlayers bool  `json:"two_players"`
	// Friend is set if the two players are at different keyboards.
	Friend  bool    `json:"friend,omitzero"`
	Options Options `json:"rules"`
	// Daily is the date of a daily sea, in which nobody fires back and Level means nothing.
	Daily dates.Date `json:"daily,omitzero"`
	// Difficulty is 0 for a daily sea from format 3 or earlier, which has no clues.
	Difficulty Difficulty `json:"difficulty,omitzero"`
	// Extra is set on a sea that is no date's own, and counts toward nothing. Daily is then when it was made.
	Extra bool `json:"extra,omitzero"`
}

// Rules returns the options as the engine takes them.
func (s Setup) Rules() battleship.Rules { return battleship.Rules(s.Options) }

// SharesKeyboard reports whether two people play at one keyboard.
func (s Setup) SharesKeyboard() bool { return s.TwoPlayers && !s.Friend }

// IsComplete reports whether a fleet has every ship of the variant.
func (s Setup) IsComplete(fleet battleship.Fleet) bool {
	_, missing := s.Options.Variant.Missing(fleet)
	return !missing
}

// AgainstComputer reports whether the opponent is the computer, playing at Level.
func (s Setup) AgainstComputer() bool { return !s.TwoPlayers && s.Daily == "" }

// Rival returns the rival that plays at the set-up's level.
func (s Setup) Rival() rivals.Rival { return rivals.Rival(s.Level) }

// IsDaily reports whether the game is a date's own sea.
func (s Setup) IsDaily() bool { return s.Daily != "" && !s.Extra }

func (s Setup) isSeaOf(day dates.Date) bool { return s.IsDaily() && s.Daily == day }
