package screens

import (
	"cmp"
	"fmt"
	"strings"

	"arcade/battleship"
	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/lists"
	"arcade/ui/internal/text"
)

// maxShotsDescribed is a full salvo. Of a longer run of shots, only the last are described.
const maxShotsDescribed = 5

// nameWidth is the longest name that the tables and the news are laid out for.
const nameWidth = len("Player 1")

// sideWords is how the screens refer to one side. See yourWords for an example of each field.
type sideWords struct {
	name string
	// possessive goes before the name of one of the side's ships.
	possessive string
	// waters is the title of the side's board, and fleet the heading of its column in the fleet table.
	waters, fleet        string
	fires, wins, resigns string
	// hitColor is the colour of the hits that the side scores. It is red only if they damage the viewer.
	hitColor kit.Color
}

// battleWords holds the words for both sides, indexed by side.
type battleWords [2]sideWords

var (
	yourWords = sideWords{
		name:       "You",
		possessive: "your",
		waters:     "Your fleet",
		fleet:      "Yours",
		fires:      "You fire",
		wins:       "You win",
		resigns:    "You resigned.",
		hitColor:   kit.Gold,
	}
	unnamedWords = battleWords{personWords(match.DefaultNames[0]), personWords(match.DefaultNames[1])}
)

func personWords(name string) sideWords {
	return sideWords{
		name:       name,
		possessive: "the",
		waters:     name + "'s fleet",
		fleet:      text.FirstFitting(fleetColumnWidth, name+"'s", name),
		fires:      name + " fires",
		wins:       name + " wins",
		resigns:    name + " resigned.",
		hitColor:   kit.Gold,
	}
}

// wordsFor returns the words for both sides, from the viewer's point of view.
func wordsFor(v *match.View) battleWords {
	words := unnamedWords
	for side, name := range v.Names {
		if name := text.Name(name, nameWidth); name != "" {
			words[side] = personWords(name)
		}
	}
	own, other := &words[v.Side], &words[v.Side.Other()]
	if !v.TwoPlayers {
		*other = personWords(kit.If(v.Daily == "", v.Rival().String(), "The sea"))
	}
	switch v.Role {
	case match.OneSide:
		*own = yourWords
		other.waters = other.name + "'s waters"
		other.wins = "You lose"
		other.hitColor = kit.Bad
	case match.BothSides:
		other.hitColor = kit.Bad
	}
	return words
}

// nameWidth returns the width of the longer name.
func (w battleWords) nameWidth() int { return max(text.Width(w[0].name), text.Width(w[1].name)) }

// hitInk returns the ink for the side's hits and sinkings.
func (w sideWords) hitInk(t *kit.Theme) kit.Ink { return t.Fg(w.hitColor) + kit.Bold }

// shotInk returns the ink for one of the side's shots.
func (w sideWords) shotInk(t *kit.Theme, shot battleship.Shot) kit.Ink {
	if shot.Outcome == battleship.Miss {
		return t.Fg(kit.Muted)
	}
	return w.hitInk(t)
}

// renderOutcome returns the outcome of one of the side's shots, in its ink.
func (w sideWords) renderOutcome(t *kit.Theme, shot battleship.Shot) string {
	return w.shotInk(t, shot).Render(shot.Outcome.String())
}

// describeShots describes a side's latest shots, as in "You fire at B7: hit.", or returns "" if the
// side has not fired.
func (w battleWords) describeShots(t *kit.Theme, history match.Shots, side battleship.Side) string {
	shots := history.Latest(side)
	if len(shots) == 0 {
		return ""
	}
	shooter := w[side]
	sinkings := w.describeSinkings(history, side)
	if len(shots) == 1 {
		shot := shots[0]
		outcome := cmp.Or(sinkings, shot.Outcome.String()+".")
		return fmt.Sprintf("%s at %s: %s", shooter.fires, shot.Cell, shooter.shotInk(t, shot).Render(outcome))
	}
	var parts []string
	if len(shots) > maxShotsDescribed {
		parts = append(parts, "…")
		shots = shots[len(shots)-maxShotsDescribed:]
	}
	for _, shot := range shots {
		parts = append(parts, shot.Cell.String()+" "+shooter.renderOutcome(t, shot))
	}
	sinkings = shooter.hitInk(t).Render(text.Capitalize(sinkings))
	return strings.TrimSpace(shooter.fires + ": " + strings.Join(parts, ", ") + ". " + sinkings)
}

// describeShotsBriefly is a shorter form of describeShots, for a line where that does not fit.
func (w battleWords) describeShotsBriefly(t *kit.Theme, history match.Shots, side battleship.Side) string {
	shots := history.Latest(side)
	if len(shots) == 0 {
		return ""
	}
	shooter := w[side]
	sinkings := withOutcome(shots, battleship.Sunk)
	switch {
	case len(sinkings) > 1:
		return shooter.name + ": " + shooter.hitInk(t).Renderf("%d ships sunk!", len(sinkings))
	case len(sinkings) == 1:
		sunk := shooter.hitInk(t).Renderf("%s sunk!", history.ClassSunk(sinkings[0]))
		return fmt.Sprintf("%s: %s, %s", shooter.name, sinkings[0].Cell, sunk)
	case len(shots) == 1:
		return fmt.Sprintf("%s: %s %s.", shooter.name, shots[0].Cell, shooter.renderOutcome(t, shots[0]))
	default:
		hits := len(withOutcome(shots, battleship.Hit))
		return fmt.Sprintf("%s: %s in %d.", shooter.name, text.Count(hits, "hit"), len(shots))
	}
}

func withOutcome(shots []battleship.Shot, outcome battleship.Outcome) []battleship.Shot {
	return lists.Filter(shots, func(shot battleship.Shot) bool { return shot.Outcome == outcome })
}

// describeSinkings names the ships that a side's latest shots sank, as in "sunk your Cruiser!", or
// returns "" if they sank none.
func (w battleWords) describeSinkings(history match.Shots, by battleship.Side) string {
	sunk := lists.Map(withOutcome(history.Latest(by), battleship.Sunk), history.ClassSunk)
	if len(sunk) == 0 {
		return ""
	}
	return "sunk " + w[by.Other()].possessive + " " + strings.Join(sunk, " and ") + "!"
}
