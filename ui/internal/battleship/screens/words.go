package screens

import (
	"cmp"
	"fmt"
	"strings"

	"arcade/battleship"
	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// maxShotsDescribed is a full salvo. Of a longer run of shots only the end is told.
const maxShotsDescribed = 5

// nameWidth is that of "Player 1", which the tables and the news are laid out for.
const nameWidth = 8

// sideWords is the words for one side.
type sideWords struct {
	name, short, fires, possessive, waters, fleet, wins, resigns string
	// hitColor is the colour of its hits: red only if they are damage to the viewer.
	hitColor kit.Color
}

// battleWords is the words for both sides.
type battleWords [2]sideWords

var (
	yourWords    = sideWords{"You", "You", "You fire", "your", "Your fleet", "Your ships", "You win", "You resigned.", kit.Gold}
	enemyWords   = sideWords{"Enemy", "Enemy", "The enemy fires", "the", "Enemy waters", "Enemy ships", "You lose", "The enemy resigned.", kit.Bad}
	unnamedWords = battleWords{personWords(match.Unnamed[0]), personWords(match.Unnamed[1])}
	initials     = map[string]string{match.Unnamed[0]: "P1", match.Unnamed[1]: "P2"}
)

func personWords(name string) sideWords {
	return sideWords{name, cmp.Or(initials[name], name), name + " fires", "the", name + "'s fleet", name + "'s ships", name + " wins", name + " resigned.", kit.Gold}
}

func wordsFor(v *match.View) battleWords {
	n := unnamedWords
	for side, name := range v.Names {
		if name := text.Name(name, nameWidth); name != "" {
			n[side] = personWords(name)
		}
	}
	switch {
	case v.Role == match.OneSide && v.Friend:
		friend := &n[v.Side.Other()]
		n[v.Side], friend.waters, friend.wins, friend.hitColor = yourWords, friend.name+"'s waters", enemyWords.wins, enemyWords.hitColor
	case v.Role == match.OneSide:
		n[v.Side], n[v.Side.Other()] = yourWords, enemyWords
	case v.Role == match.BothSides:
		n[v.Side.Other()].hitColor = kit.Bad
	}
	return n
}

// ink returns how to write one of the side's shots.
func (r sideWords) ink(t *kit.Theme, shot battleship.Shot) kit.Ink {
	if shot.Outcome == battleship.Miss {
		return t.Fg(kit.Muted)
	}
	return t.Fg(r.hitColor) + kit.Bold
}

// describeShots words a side's latest shots.
func (n battleWords) describeShots(t *kit.Theme, battle match.Shots, side battleship.Side) string {
	shots := battle.Latest(side)
	var told []string
	for _, shot := range shots {
		told = append(told, shot.Cell.String()+" "+n[side].ink(t, shot).Render(shot.Outcome.String()))
	}
	switch sunk := n.describeSinkings(shots, side); {
	case len(shots) == 0:
		return ""
	case len(shots) == 1:
		return fmt.Sprintf("%s at %s: %s", n[side].fires, shots[0].Cell, n[side].ink(t, shots[0]).Render(cmp.Or(sunk, shots[0].Outcome.String()+".")))
	case len(shots) > maxShotsDescribed:
		told = append([]string{"…"}, told[len(told)-maxShotsDescribed:]...)
		fallthrough
	default:
		return strings.TrimSpace(n[side].fires + ": " + strings.Join(told, ", ") + ". " + (t.Fg(n[side].hitColor) + kit.Bold).Render(text.Capitalize(sunk)))
	}
}

// describeShotsBriefly is for a line that tell would not fit.
func (n battleWords) describeShotsBriefly(t *kit.Theme, battle match.Shots, side battleship.Side) string {
	shots, hits := battle.Latest(side), 0
	for _, shot := range shots {
		if shot.Outcome != battleship.Miss {
			hits++
		}
	}
	switch sunk := n.describeSinkings(shots, side); {
	case len(shots) == 0:
		return ""
	case sunk != "":
		return n[side].name + ": " + (t.Fg(n[side].hitColor) + kit.Bold).Render(sunk)
	case len(shots) == 1:
		return fmt.Sprintf("%s: %s %s.", n[side].name, shots[0].Cell, n[side].ink(t, shots[0]).Render(shots[0].Outcome.String()))
	default:
		return fmt.Sprintf("%s: %s in %d.", n[side].name, text.Count(hits, "hit"), len(shots))
	}
}

func (n battleWords) describeSinkings(shots []battleship.Shot, by battleship.Side) string {
	var sunk []string
	for _, shot := range shots {
		if shot.Outcome == battleship.Sunk {
			sunk = append(sunk, shot.Ship.String())
		}
	}
	if len(sunk) == 0 {
		return ""
	}
	return "sunk " + n[by.Other()].possessive + " " + strings.Join(sunk, " and ") + "!"
}
