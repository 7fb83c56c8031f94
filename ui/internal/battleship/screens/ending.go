package screens

import (
	"fmt"

	"charm.land/bubbles/v2/key"

	"arcade/battleship"
	"arcade/ui/internal/battleship/draw"
	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

const (
	// minResultHeight holds a result with the most notes and buttons that it can have.
	minResultHeight = 9
	// minPictureHeight is the number of lines that the ending's picture needs to be worth showing.
	minPictureHeight = 6
	// pictureMargins counts the empty lines above and below that picture.
	pictureMargins = 2
)

var (
	rematchKey = kit.Bind("p", "play again", "p", "r")
	reviewKey  = kit.Bind("v", "review", "v")
)

// endingKeys returns the binding that each of the ending's buttons stands for.
func (s *battle) endingKeys() []key.Binding {
	v := s.view
	return []key.Binding{
		s.nextRivalKey(),
		kit.EnabledIf(v.Role != match.Watcher && (v.Local || v.Friend), rematchKey),
		reviewKey,
		leaveKey,
		s.habitsKey(),
	}
}

// nextRivalKey returns the binding that takes on the next rival, after a win over this one.
func (s *battle) nextRivalKey() key.Binding {
	v := s.view
	next, exists := v.Rival().Next()
	if !exists || !v.AgainstComputer() || v.Due != v.Side {
		return key.Binding{} // A disabled binding would keep T from talking to a friend.
	}
	return kit.Bind("t", "take on "+next.String(), "t", "n")
}

// habitsKey offers Admiral's map only once that has something to show.
func (s *battle) habitsKey() key.Binding { return kit.EnabledIf(s.recap.Habits != nil, HabitsKey) }

// result draws who won, the notes and the buttons, under the ending's picture if there is room.
func (s *battle) result(t *kit.Theme, size kit.Size) kit.Block {
	v := s.view
	notes := s.recap.notes(t, v, size.Width)
	words := wordsFor(v)
	lost := v.Role == match.OneSide && v.Due != v.Side
	ink := t.Fg(kit.If(lost, kit.Bad, kit.Gold)) + kit.Bold + kit.Reverse
	verdict := kit.Text(ink.Render("   " + words[v.Due].wins + "   "))

	nameColumn := words.nameWidth()
	tally := func(side battleship.Side) string {
		intel := v.Intel(side)
		name := kit.Fit(words[side].name, nameColumn, kit.Start)
		return fmt.Sprintf("%s %9s, %4s hit", name, text.Count(intel.Shots(), "shot"), text.Percent(intel.Accuracy()))
	}
	tallies := kit.Text(tally(battleship.First), tally(battleship.Second))
	buttons := s.buttons.View(t, s.endingKeys(), size.Width)

	result := kit.Stack(kit.Center, verdict, kit.Gap(1), tallies, notes, kit.Gap(1), buttons)
	if result.Size().Height > size.Height {
		result = kit.Stack(kit.Center, verdict, tallies, notes, buttons)
	}
	picture := draw.Seascape{Lost: lost, Fireworks: !lost, Progress: s.playback.endingProgress()}
	return underPicture(t, picture, result, size)
}

// underPicture centres a result in a size, under the ending's picture if that fits.
func underPicture(t *kit.Theme, picture draw.Seascape, result kit.Block, size kit.Size) kit.Block {
	// A picture much taller than it is wide would be mostly sky.
	height := min(size.Height-result.Size().Height-pictureMargins, size.Width/2)
	if height >= minPictureHeight {
		drawn := picture.Draw(t, kit.Size{Width: size.Width - 1, Height: height})
		result = kit.Stack(kit.Center, kit.Gap(1), drawn, kit.Gap(1), result)
	}
	return result.Place(size, kit.Center, kit.Center)
}
