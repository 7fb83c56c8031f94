package screens

import (
	"fmt"

	tea "charm.land/bubbletea/v2"

	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// mostNotes keeps the ending's picture the main thing.
const mostNotes = 2

// debriefed carries what a finished game amounts to.
type debriefed struct {
	to *debrief
	match.Recap
}

// debrief is what the ending says beyond who won.
type debrief struct {
	match.Recap
	// awaited is set from asking until the answer, and received from then on.
	awaited, received bool
}

func (d *debrief) ask(at *session) tea.Cmd {
	if d.awaited || d.received {
		return nil
	}
	d.awaited = true
	lobby, ctx, v := at.Lobby, at.Env.Context(), *at.view()
	return func() tea.Msg { return debriefed{d, lobby.Recap(ctx, v)} }
}

func (d *debrief) receive(answer debriefed, at *session) {
	d.Recap, d.awaited, d.received = answer.Recap, false, true
	if at.view().Daily != "" {
		at.Env.ExitMessage = d.boast(at.view())
	}
	if d.Grade != at.view().Grade && at.view().Role != match.Watcher {
		_ = at.seat.Play(d.Grade) // A game without a grade only has no part in the averages.
	}
}

func (d *debrief) notes(t *kit.Theme, v *match.View, width int) kit.Block {
	names, skill := namesIn(v), d.Grade.Skill
	var lines []kit.Block
	switch {
	case v.Role == match.BothSides && d.received:
		lines = append(lines, kit.Text(fmt.Sprintf("Skill: %s %s, %s %s", names[0].name, skill[0], names[1].name, skill[1])))
	case v.Role == match.OneSide && skill[v.Side] > 0:
		lines = append(lines, kit.Text("Skill "+kit.Bold.Render(skill[v.Side].String())))
	}
	notable := d.notable(v)
	for _, note := range notable[:min(len(notable), mostNotes)] {
		lines = append(lines, t.Paragraph(kit.Notice{Text: note, Color: kit.Good}, width))
	}
	if d.received && facedAdmiral(v) {
		hand := "Admiral found no habit to use."
		if len(d.Habits) > 0 {
			hand = fmt.Sprintf("Admiral knew that you %s.", d.Habits[0])
		}
		lines = append(lines, t.Paragraph(kit.Notice{Text: hand, Color: kit.Muted}, width).OnClick(kit.KeyOf(HabitsKey)))
	}
	return kit.Stack(kit.Center, lines...)
}

func facedAdmiral(v *match.View) bool {
	return v.AgainstComputer() && v.Level == match.Admiral && v.Role == match.OneSide
}

// notable returns what there is to say of the game, the most telling first.
func (d *debrief) notable(v *match.View) (notes []string) {
	before, after := d.Before, d.After
	if v.SharesKeyboard() && len(after.Games) > 0 {
		return []string{fmt.Sprintf("In all: %s %d, %s %d", text.Name(after.Player, nameWidth), after.Wins, text.Name(after.Opponent, nameWidth), after.Losses)}
	}
	if d.FirstWin {
		notes = append(notes, "Your first win against "+OpponentName(v.Setup)+"!")
	}
	if after.FewestShots() < before.FewestShots() {
		notes = append(notes, fmt.Sprintf("A new best: %d shots, down from %d.", after.FewestShots(), before.FewestShots()))
	}
	if d.MoveUp {
		notes = append(notes, "You are ready for "+OpponentName(match.Setup{Level: v.Level + 1})+".")
	}
	switch streak := after.Streak; {
	case streak < 2 || streak == before.Streak:
	case streak > before.BestStreak:
		notes = append(notes, fmt.Sprintf("%d wins in a row, your most yet.", streak))
	default:
		notes = append(notes, fmt.Sprintf("%d wins in a row.", streak))
	}
	return notes
}
