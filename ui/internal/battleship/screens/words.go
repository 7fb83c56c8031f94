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

// mostShotsTold is a full salvo. Of a longer run of shots only the end is told.
const mostShotsTold = 5

// nameWidth is that of "Player 1", which the tables and the news are laid out for.
const nameWidth = 8

// role is the words for one side.
type role struct {
	name, short, fires, whose, waters, fleet, wins, resigns string
	// hits is the colour of its hits: red only if they are damage to the viewer.
	hits kit.Color
}

// names is the words for both sides.
type names [2]role

var (
	yourself  = role{"You", "You", "You fire", "your", "Your fleet", "Your ships", "You win", "You resigned.", kit.Gold}
	theEnemy  = role{"Enemy", "Enemy", "The enemy fires", "the", "Enemy waters", "Enemy ships", "You lose", "The enemy resigned.", kit.Bad}
	twoPeople = names{person(match.Unnamed[0]), person(match.Unnamed[1])}
	initials  = map[string]string{match.Unnamed[0]: "P1", match.Unnamed[1]: "P2"}
)

func person(name string) role {
	return role{name, cmp.Or(initials[name], name), name + " fires", "the", name + "'s fleet", name + "'s ships", name + " wins", name + " resigned.", kit.Gold}
}

func namesIn(v *match.View) names {
	n := twoPeople
	for side, name := range v.Names {
		if name := text.Name(name, nameWidth); name != "" {
			n[side] = person(name)
		}
	}
	switch {
	case v.Role == match.OneSide && v.Friend:
		friend := &n[v.Side.Other()]
		n[v.Side], friend.waters, friend.wins, friend.hits = yourself, friend.name+"'s waters", theEnemy.wins, theEnemy.hits
	case v.Role == match.OneSide:
		n[v.Side], n[v.Side.Other()] = yourself, theEnemy
	case v.Role == match.BothSides:
		n[v.Side.Other()].hits = kit.Bad
	}
	return n
}

// ink returns how to write one of the side's shots.
func (r role) ink(t *kit.Theme, shot battleship.Shot) kit.Ink {
	if shot.Outcome == battleship.Miss {
		return t.Fg(kit.Muted)
	}
	return t.Fg(r.hits) + kit.Bold
}

// tell words a side's latest shots.
func (n names) tell(t *kit.Theme, battle match.Shots, side battleship.Side) string {
	shots := battle.Latest(side)
	var told []string
	for _, shot := range shots {
		told = append(told, shot.Cell.String()+" "+n[side].ink(t, shot).Render(shot.Outcome.String()))
	}
	switch sunk := n.sinkings(shots, side); {
	case len(shots) == 0:
		return ""
	case len(shots) == 1:
		return fmt.Sprintf("%s at %s: %s", n[side].fires, shots[0].Cell, n[side].ink(t, shots[0]).Render(cmp.Or(sunk, shots[0].Outcome.String()+".")))
	case len(shots) > mostShotsTold:
		told = append([]string{"…"}, told[len(told)-mostShotsTold:]...)
		fallthrough
	default:
		return strings.TrimSpace(n[side].fires + ": " + strings.Join(told, ", ") + ". " + (t.Fg(n[side].hits) + kit.Bold).Render(text.Capitalize(sunk)))
	}
}

// tellBriefly is for a line that tell would not fit.
func (n names) tellBriefly(t *kit.Theme, battle match.Shots, side battleship.Side) string {
	shots, hits := battle.Latest(side), 0
	for _, shot := range shots {
		if shot.Outcome != battleship.Miss {
			hits++
		}
	}
	switch sunk := n.sinkings(shots, side); {
	case len(shots) == 0:
		return ""
	case sunk != "":
		return n[side].name + ": " + (t.Fg(n[side].hits) + kit.Bold).Render(sunk)
	case len(shots) == 1:
		return fmt.Sprintf("%s: %s %s.", n[side].name, shots[0].Cell, n[side].ink(t, shots[0]).Render(shots[0].Outcome.String()))
	default:
		return fmt.Sprintf("%s: %s in %d.", n[side].name, text.Count(hits, "hit"), len(shots))
	}
}

func (n names) sinkings(shots []battleship.Shot, by battleship.Side) string {
	var sunk []string
	for _, shot := range shots {
		if shot.Outcome == battleship.Sunk {
			sunk = append(sunk, shot.Ship.String())
		}
	}
	if len(sunk) == 0 {
		return ""
	}
	return "sunk " + n[by.Other()].whose + " " + strings.Join(sunk, " and ") + "!"
}
