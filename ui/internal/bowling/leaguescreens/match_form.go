package leaguescreens

import (
	"cmp"
	"slices"

	"arcade/assets"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/fields"
	"arcade/ui/internal/bowling/seasons"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

var aboutMatch = kit.Info{Title: title, Status: "Match", Help: assets.GridHelp}

func newDateField(date dates.Date) *kit.Field {
	const hint = "As in 14 Sept 2026 or 2026-09-14. Handicaps go by the averages before this date."
	return fields.NewDate(dates.Brief(date), hint, fields.RosterWidth)
}

// newMatchForm returns the form that asks who bowled a new match, and when. It leads to the match's grid.
func (s *leagueScreen) newMatchForm() kit.Screen {
	const teamHint = "Left and right choose the team, and down goes on."
	season := s.season
	var options []kit.Option[string]
	for _, team := range season.League.Teams {
		label := text.Name(team.Name, fields.RosterWidth-2)
		options = append(options, kit.Option[string]{Value: team.Name, Label: label, Description: teamHint})
	}
	bye := kit.Option[string]{Label: "A bye", Description: "The team bowls against its own averages."}
	due := season.DueTeams()
	teams := [2]*kit.Choice[string]{
		kit.NewChoice(due[0], options...),
		kit.NewChoice(due[1], slices.Concat(options, []kit.Option[string]{bye})...),
	}
	chosen := func() league.Match {
		return league.Match{Fixture: league.Fixture{Teams: [2]string{teams[0].Value(), teams[1].Value()}}}
	}
	week := fields.NewWeek(false)
	today := dates.Today(s.Env.Zone)
	date := newDateField(today)
	next := kit.ButtonRow("Type the totals", "A forfeit is recorded there too.")

	form := kit.NewFormScreen(kit.Info{Title: title, Status: "League", Help: assets.GridHelp}, "New match", s)
	form.Rows = func() []kit.FormRow {
		rows := []kit.FormRow{kit.Labelled("Team", teams[0]), kit.Labelled("Against", teams[1])}
		rows = append(rows, week.Rows(season, chosen())...)
		date.Placeholder = dates.Brief(cmp.Or(season.UsualDate(cmp.Or(week.Number(), season.Week())), today))
		return append(rows, kit.Labelled("Date", date), next)
	}
	form.Submit = func() (kit.Screen, error) {
		m := chosen()
		if m.Teams[0] == m.Teams[1] {
			return nil, kit.Invalid(teams[1], seasons.ErrSameTeam)
		}
		weekErr := week.Apply(season, &m)
		bowled, dateErr := fields.Date(date, s.Env.Zone)
		if err := cmp.Or(weekErr, dateErr); err != nil {
			return nil, err
		}
		return s.Grid(season, season.NewGrid(bowled.Date(s.Env.Zone), m.Fixture), s), nil
	}
	return form
}

// verdictFields are the controls for a forfeit, and for points that are set by hand.
type verdictFields struct {
	forfeits *kit.Choice[[2]bool]
	byHand   *kit.Choice[bool]
	points   [2]*kit.Field
	reason   *kit.Field
	// labels holds the teams' names.
	labels [2]string
}

func newVerdictFields(o league.Outcome) verdictFields {
	const forfeitHint = "A team that forfeits loses every point, and the other bowls against its own averages."
	v := verdictFields{
		byHand: kit.NewChoice(o.Ruling != league.Ruling{},
			kit.Option[bool]{Label: "By the pins", Description: "Left and right let you set the points by hand."},
			kit.Option[bool]{Value: true, Label: "By hand", Description: "The pins and averages still count."}),
		reason: fields.NewName(o.Ruling.Reason, "The reason is printed on the week's sheet.", fields.WideWidth),
	}
	options := []kit.Option[[2]bool]{{Label: "Nobody", Description: forfeitHint}}
	for i, team := range o.Teams {
		v.labels[i] = cmp.Or(text.Name(team, nameWidth), "Lost")
		points := o.Sides[i].Won
		if team == "" {
			points = o.Sides[1-i].Lost
		} else {
			forfeits := [2]bool{i == 0, i == 1}
			option := kit.Option[[2]bool]{Value: forfeits, Label: v.labels[i], Description: forfeitHint}
			options = append(options, option)
		}
		v.points[i] = kit.NewField(points.String(), "0", "Whole points or halves, as in 2.5.", fields.WeekWidth)
	}
	if o.Teams[0] != "" && o.Teams[1] != "" {
		both := kit.Option[[2]bool]{Value: [2]bool{true, true}, Label: "Both", Description: forfeitHint}
		options = append(options, both)
	}
	v.forfeits = kit.NewChoice(o.Forfeits, options...)
	return v
}

func (v verdictFields) controls() []kit.FormRow {
	controls := []kit.FormRow{kit.Labelled("Forfeited by", v.forfeits), kit.Labelled("Points", v.byHand)}
	if !v.byHand.Value() {
		return controls
	}
	return append(controls,
		kit.Labelled("  "+v.labels[0], v.points[0]),
		kit.Labelled("  "+v.labels[1], v.points[1]),
		kit.Labelled("  Reason", v.reason))
}

// parse puts the answers in a fixture.
func (v verdictFields) parse(f *league.Fixture) (err error) {
	f.Forfeits = v.forfeits.Value()
	f.Ruling = league.Ruling{}
	if !v.byHand.Value() {
		return nil
	}
	for i, field := range v.points {
		if f.Ruling.Points[i], err = league.ParsePoints(cmp.Or(field.Text(), field.Placeholder)); err != nil {
			return kit.Invalid(field, err)
		}
	}
	f.Ruling.Reason = v.reason.Text()
	return v.reason.Require(league.ErrNoReason)
}

// matchDetailsForm returns the form that changes the week, the date and the verdict of the match in a grid.
func (s *gridScreen) matchDetailsForm() kit.Screen {
	original := s.grid.Match()
	week := fields.NewWeek(original.Second)
	date := newDateField(s.grid.Date)
	verdict := newVerdictFields(s.outcome)
	done := kit.ButtonRow("Done", "Press Enter to go back to the grid, and save it there.")

	form := kit.NewFormScreen(aboutMatch, seasons.DescribeTeams(original.Fixture), s)
	form.Focus = verdict.forfeits
	form.Rows = func() []kit.FormRow {
		rows := append(week.Rows(s.season, original), kit.Labelled("Date", date))
		return append(append(rows, verdict.controls()...), done)
	}
	form.Submit = func() (kit.Screen, error) {
		m := original
		bowled, dateErr := fields.Date(date, s.Env.Zone)
		if err := cmp.Or(week.Apply(s.season, &m), dateErr, verdict.parse(&m.Fixture)); err != nil {
			return nil, err
		}
		s.grid.Date = bowled.Date(s.Env.Zone)
		s.grid.Fixture = m.Fixture
		s.noteChange(nil)
		s.goToNextEmpty(gridCursor{})
		return s, nil
	}
	return form
}
