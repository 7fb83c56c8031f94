package screens

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"arcade/assets"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/seasons"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// weekFields are the controls that put a match in a week, on the set-up screen and in a match's form.
type weekFields struct {
	week   *kit.Field
	second *kit.Choice[bool]
}

func newWeekFields() weekFields {
	return weekFields{
		week:   kit.NewField("", "1", "A match that is bowled early or late keeps its own week.", weekFieldWidth),
		second: kit.NewSwitch(false, "One of these teams has a match in that week. Is this a second one?"),
	}
}

// weekControls has an empty week stand for the usual one for a match, and returns the controls to show.
func (w weekFields) weekControls(season *seasons.Season, m league.Match) []labelledControl {
	w.suggestWeek(season, m)
	controls := []labelledControl{{"Week", w.week}}
	m.Week, _ = parseWeek(w.week)
	m.Second = false
	if m.Week > 0 && season.CheckWeek(m) != nil {
		controls = append(controls, labelledControl{"Second", w.second})
	}
	return controls
}

// suggestWeek has an empty field stand for the match's own week, or else for its teams' next.
func (w weekFields) suggestWeek(season *seasons.Season, m league.Match) {
	w.week.Placeholder = strconv.Itoa(cmp.Or(m.Week, season.NextWeek(m.Teams)))
}

// parseWeek gives a match the week that is chosen, or returns why it cannot have that.
func (w weekFields) parseWeek(season *seasons.Season, m *league.Match) error {
	week, err := parseWeek(w.week)
	if err != nil {
		return err
	}
	wasInWeek := m.ID != "" && m.Week == week // A stored match may stay where it is.
	m.Week = week
	m.Second = false
	err = season.CheckWeek(*m)
	m.Second = err != nil && w.second.Value()
	if m.Second || wasInWeek {
		return nil
	}
	return err
}

// parseDate returns the date in a field, or in its placeholder.
func parseDate(field *kit.Field, zone *time.Location) (dates.Date, error) {
	played, err := dates.ParseTyped(cmp.Or(cleanText(field), field.Placeholder), zone)
	return played.Date(zone), err
}

func newDateField(date dates.Date) *kit.Field {
	const hint = "As in 14 Sept 2026 or 2026-09-14. Handicaps go by the averages before this date."
	return kit.NewField("", formatDate(date), hint, rosterNameWidth)
}

// newMatchForm returns the form that asks who bowled a new match, and when. It leads to the match's grid.
func newMatchForm(from *leagueScreen) kit.Screen {
	const teamHint = "Left and right choose the team, and down goes on."
	season := from.season
	var options []kit.Option[string]
	for _, team := range season.League.Teams {
		label := text.Name(team.Name, rosterNameWidth-2)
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
	week := newWeekFields()
	today := dates.Today(from.Env.Zone)
	date := newDateField(today)
	next := &kit.Button{Label: "Type the totals", Description: "A forfeit is recorded there too."}

	form := &formScreen{title: "New match", status: "League", help: assets.GridHelp, back: from}
	form.form.Focus = teams[0]
	form.controls = func() []labelledControl {
		controls := []labelledControl{{"Team", teams[0]}, {"Against", teams[1]}}
		controls = append(controls, week.weekControls(season, chosen())...)
		// The matches of the latest week are mostly typed in together, and so share its date.
		date.Placeholder = formatDate(today)
		if number, _ := parseWeek(week.week); number > 0 && number == season.Week() {
			date.Placeholder = formatDate(dates.Date(season.DateOf(number)))
		}
		return append(controls, labelledControl{"Date", date}, labelledControl{"", next})
	}
	form.submit = func() kit.Screen {
		m := chosen()
		if m.Teams[0] == m.Teams[1] {
			return form.refuse(teams[1], seasons.ErrSameTeam)
		}
		if err := week.parseWeek(season, &m); err != nil {
			return form.refuse(week.week, err)
		}
		bowled, err := parseDate(date, from.Env.Zone)
		if err != nil {
			return form.refuse(date, err)
		}
		return from.Grid(season, season.NewGrid(bowled, m.Fixture), from)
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
		reason: newNameField(o.Ruling.Reason, "The reason is printed on the week's sheet.", wideFieldWidth),
	}
	options := []kit.Option[[2]bool]{{Label: "Nobody", Description: forfeitHint}}
	for i, team := range o.Teams {
		v.labels[i] = cmp.Or(text.Name(team, longNameWidth), "Lost")
		points := o.Sides[i].Won
		if team == "" {
			points = o.Sides[1-i].Lost
		} else {
			forfeits := [2]bool{i == 0, i == 1}
			option := kit.Option[[2]bool]{Value: forfeits, Label: v.labels[i], Description: forfeitHint}
			options = append(options, option)
		}
		v.points[i] = kit.NewField(points.String(), "0", "Whole points or halves, as in 2.5.", weekFieldWidth)
	}
	if o.Teams[0] != "" && o.Teams[1] != "" {
		both := kit.Option[[2]bool]{Value: [2]bool{true, true}, Label: "Both", Description: forfeitHint}
		options = append(options, both)
	}
	v.forfeits = kit.NewChoice(o.Forfeits, options...)
	return v
}

func (v verdictFields) controls() []labelledControl {
	controls := []labelledControl{{"Forfeited by", v.forfeits}, {"Points", v.byHand}}
	if !v.byHand.Value() {
		return controls
	}
	return append(controls,
		labelledControl{"  " + v.labels[0], v.points[0]},
		labelledControl{"  " + v.labels[1], v.points[1]},
		labelledControl{"  Reason", v.reason})
}

// parse puts the answers in a fixture, or returns an invalid control and its error.
func (v verdictFields) parse(f *league.Fixture) (invalid kit.Control, err error) {
	f.Forfeits = v.forfeits.Value()
	f.Ruling = league.Ruling{}
	if !v.byHand.Value() {
		return nil, nil
	}
	for i, field := range v.points {
		if f.Ruling.Points[i], err = league.ParsePoints(cmp.Or(cleanText(field), field.Placeholder)); err != nil {
			return field, err
		}
	}
	if f.Ruling.Reason = cleanText(v.reason); f.Ruling.Reason == "" {
		return v.reason, league.ErrNoReason
	}
	return nil, nil
}

// matchDetailsForm returns the form that changes the week, the date and the verdict of the match in a grid.
func (s *gridScreen) matchDetailsForm() kit.Screen {
	original := s.grid.Match()
	week := newWeekFields()
	week.second.Set(original.Second)
	date := newDateField(s.grid.Date)
	verdict := newVerdictFields(s.outcome)
	done := &kit.Button{Label: "Done", Description: "Press Enter to go back to the grid, and save it there."}

	form := &formScreen{title: seasons.DescribeTeams(original.Fixture), status: "Match", help: assets.GridHelp, back: s}
	form.form.Focus = verdict.forfeits
	form.controls = func() []labelledControl {
		return slices.Concat(
			week.weekControls(s.season, original),
			[]labelledControl{{"Date", date}},
			verdict.controls(),
			[]labelledControl{{"", done}})
	}
	form.submit = func() kit.Screen {
		m := original
		if err := week.parseWeek(s.season, &m); err != nil {
			return form.refuse(week.week, err)
		}
		bowled, err := parseDate(date, s.Env.Zone)
		if err != nil && cleanText(date) != "" {
			return form.refuse(date, err)
		}
		if invalid, err := verdict.parse(&m.Fixture); err != nil {
			return form.refuse(invalid, err)
		}
		if cleanText(date) != "" {
			s.grid.Date = bowled
		}
		s.grid.Fixture = m.Fixture
		s.noteChange(nil)
		s.goToNextEmpty(gridCursor{column: -1})
		return s
	}
	return form
}
