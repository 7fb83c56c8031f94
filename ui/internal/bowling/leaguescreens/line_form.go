package leaguescreens

import (
	"cmp"
	"strconv"

	"arcade/bowling/league"
	"arcade/ui/internal/bowling/fields"
	"arcade/ui/internal/bowling/seasons"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// lineForm returns the form that adds a bowler from the cursor's game on: in place of the cursor's
// bowler if replace is set, and otherwise under them.
func (s *gridScreen) lineForm(replace bool) kit.Screen {
	under := s.grid.Lines[s.cursor.line]
	heading := kit.If(replace, "In place of "+text.Name(under.Name, nameWidth), "Add a bowler")
	heading += ", from game " + strconv.Itoa(s.cursor.game()+1)

	name := fields.NewName("", "Type a name, or Vacant. The team's roster stays as it is.", fields.RosterWidth)
	name.Completions = append(s.season.BowlerNames(), league.VacancyName)
	average := fields.NewEntering(0)
	rows := []kit.FormRow{
		kit.Labelled("Name", name),
		kit.Labelled("Entering average", average),
		kit.ButtonRow("Done", "Press Enter to go back to the grid."),
	}

	form := kit.NewFormScreen(aboutMatch, heading, s)
	form.Rows = func() []kit.FormRow {
		typed := name.Text()
		isNew := typed != "" && !league.IsVacancy(typed) && fields.IndexOfName(name.Completions, typed) < 0
		return kit.If(isNew, rows, rows[:1])
	}
	form.Submit = func() (kit.Screen, error) {
		added := seasons.GridLine{Name: name.Text()}
		var err error
		if known := fields.IndexOfName(name.Completions, added.Name); known >= 0 {
			added.Name = name.Completions[known]
		} else {
			added.Entering, err = fields.Entering(average)
		}
		if err := cmp.Or(err, name.Require(seasons.ErrNoName)); err != nil {
			return nil, err
		}
		added.Substitute = s.season.League.IsSubstitute(added.Name, s.grid.TeamName(under.Team))
		line, err := s.grid.AddLine(s.cursor.line, s.cursor.game(), added, replace)
		if err != nil {
			return nil, kit.Invalid(name, err)
		}
		s.noteChange(nil)
		s.goToNextEmpty(gridCursor{line: min(line, s.cursor.line)})
		return s, nil
	}
	return form
}
