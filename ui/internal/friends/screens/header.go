package screens

import (
	"fmt"
	"strings"

	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// Header implements kit.Chrome. It says whose turn it is and who is connected, in as many words as
// the width holds.
func (s *party) Header(t *kit.Theme, width int) string {
	const nameWidth = 10
	var people []string
	var others, here int
	for i, seat := range s.roster.Seats {
		if seat.ForWatchers || i == s.roster.Me || seat.Resigned && !s.roster.Finished {
			continue
		}
		others++
		name := text.Name(seat.Name, nameWidth)
		if seat.Present {
			here++
		} else {
			name += kit.If(seat.Taken, " away", " invited")
		}
		people = append(people, presenceDot(t, seat.Present)+" "+name)
	}
	if watching := len(s.roster.Watchers); watching > 0 {
		people = append(people, t.Fg(kit.Muted).Renderf("%d watching", watching))
	}
	count := presenceDot(t, here == others) + fmt.Sprintf(" %d of %d here", here, others)

	turn := s.inner.Info().Turn
	if turn == kit.YourTurn {
		turn = t.Selected().Render(" " + turn + " ")
	}
	join := func(parts ...string) string { return strings.TrimSpace(strings.Join(parts, "  ")) }
	return text.FirstFitting(width, join(turn, join(people...)), join(turn, count))
}

// Unsaved implements kit.Chrome.
func (s *party) Unsaved() string { return s.roster.Unsaved }

func presenceDot(t *kit.Theme, here bool) string {
	if here {
		return t.Fg(kit.Good).Render("●")
	}
	return t.Fg(kit.Muted).Render("○")
}
