package screens

import (
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/bowling"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/kit"
)

// editor is the form for a bowler who is being changed or added.
type editor struct {
	roster *roster
	seat   bowling.Seat
	// joining is set for a bowler who is not on the sheet yet.
	joining bool
	was     bowling.Player
	form    kit.Form
	*playerFields
	done *kit.Button
}

func newEditor(from *roster, b *bowling.Bowler) *editor {
	s := &editor{roster: from, seat: b.Seat, was: b.Player, joining: int(b.Seat) == len(from.view().Bowlers), playerFields: newPlayerFields(b.Player, b.Seat)}
	s.handicap.Meaning = "Pins added to each game."
	if !s.joining && b.Computer == bowling.Person {
		s.kind = kit.NewChoice(s.kind.Value(), personKinds...)
	}
	s.done = &kit.Button{Label: "Done", Meaning: "Press Enter to go back to the sheet."}
	s.form.Focus = s.name
	from.news.hush()
	return s
}

func (s *editor) Init() tea.Cmd { return nil }

func (s *editor) Info() kit.Info {
	return kit.Info{
		Title: Title, Status: "Bowlers", Help: assets.RosterHelp,
		Keys: append(s.form.Keys("next"), kit.Doing(kit.Back, "cancel")), Typing: s.form.Typing(), Seat: s.roster.seat,
	}
}

// latecomer is on the smaller team, if there are teams.
func latecomer(sheet *match.Sheet) *bowling.Bowler {
	b, members := &bowling.Bowler{Seat: bowling.Seat(len(sheet.Bowlers))}, map[bowling.Team]int{}
	for _, other := range sheet.Bowlers {
		members[other.Team]++
	}
	switch {
	case members[bowling.TeamA] > members[bowling.TeamB]:
		b.Team = bowling.TeamB
	case members[bowling.TeamB] > 0:
		b.Team = bowling.TeamA
	}
	return b
}

// shown asks a late bowler only for what the game uses. If that is a name alone, there
// is no button to pass on the way back to the sheet.
func (s *editor) shown() []labelled {
	v, shown := s.roster.view(), []labelled{{"Name", s.name}}
	if !s.joining || slices.ContainsFunc(v.Bowlers, func(b bowling.Bowler) bool { return b.Handicap > 0 }) {
		shown = append(shown, labelled{"Handicap", s.handicap})
	}
	if !s.joining || s.was.Team != bowling.NoTeam {
		shown = append(shown, labelled{"Team", s.team})
	}
	if v.Lane && s.was.Computer == bowling.Person {
		shown = append(shown, labelled{"Bowler", s.kind})
	}
	if len(shown) == 1 {
		return shown
	}
	return append(shown, labelled{"", s.done})
}

func (s *editor) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	var rows [][]kit.Control
	for _, row := range s.shown() {
		rows = append(rows, []kit.Control{row.control})
	}
	k, isKey := msg.(kit.Key)
	if isKey {
		s.roster.news.hush()
	}
	switch {
	case key.Matches(k, kit.Back):
		return s.roster, nil
	case !s.form.Update(rows, msg):
	case s.form.Focus != s.done && len(rows) > 1:
		s.form.Advance(rows, s.done)
	case s.submit():
		return s.roster.screen(), nil
	}
	return s, nil
}

func (s *editor) submit() bool {
	switch player, err := s.player(); {
	case err != nil:
		s.form.Focus = s.handicap
		s.roster.news.refuse(err)
		return false
	case s.joining:
		return s.roster.write(bowling.Join{Player: player})
	default:
		return player == s.was || s.roster.write(bowling.Edit{Seat: s.seat, Player: player})
	}
}

func (s *editor) View(f kit.Frame) kit.Block {
	title := "Edit a bowler"
	if s.joining {
		title = "Add a late bowler"
	}
	parts := []kit.Block{kit.Gap(1)}
	for _, row := range s.shown() {
		parts = append(parts, s.form.Labelled(f.Theme, row.label, 10, row.control), kit.Gap(1))
	}
	return kit.Stack(kit.Center, f.Panel(kit.Border, title, kit.Stack(kit.Start, parts...).Pad(2, 0)), kit.Gap(1), hintLine(f.Theme, s.roster.news.notice, s.form.Focus))
}
