package leaguescreens

import (
	"cmp"
	"context"
	"strconv"

	"arcade/assets"
	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/fields"
	"arcade/ui/internal/bowling/seasons"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

var aboutLeague = kit.Info{Title: title, Status: "League", Help: assets.LeagueHelp}

func saveRow() kit.FormRow { return kit.ButtonRow("Save", "Press Enter to save it.") }

// NewLeague opens the form that asks for a new league's name, and then shows that league.
func (s Screens) NewLeague(back kit.Screen) kit.Screen {
	name := fields.NewName("", "Its teams and terms come next.", fields.WideWidth)
	form := kit.NewFormScreen(aboutLeague, "New league", back, kit.Labelled("Name", name))
	form.Submit = func() (kit.Screen, error) {
		typed := name.Text()
		open := func(ctx context.Context) (kit.Screen, error) { return s.OpenLeague(ctx, typed, dates.Span{}, back) }
		return s.Env.Open(form, open), name.Require(fields.ErrLeagueName)
	}
	return form
}

// editForm returns a form whose answers change the league, unless change refuses them.
func (s *leagueScreen) editForm(heading string, change func(*league.League) error, rows ...kit.FormRow) kit.Screen {
	form := kit.NewFormScreen(aboutLeague, heading, s, rows...)
	form.Submit = func() (kit.Screen, error) {
		changed := s.season.League
		err := change(&changed)
		return s.save(form, seasons.LeagueEdit{League: changed}), err
	}
	return form
}

func (s *leagueScreen) nameForm() kit.Screen {
	name := fields.NewName(s.season.Name(), "The league's games get the new name too.", fields.WideWidth)
	rename := func(l *league.League) error {
		l.Name = name.Text()
		return name.Require(fields.ErrLeagueName)
	}
	return s.editForm("Rename the league", rename, kit.Labelled("Name", name))
}

func (s *leagueScreen) rulesForm() kit.Screen {
	rules := kit.NewChoice(s.season.League.Rules, fields.Rules...)
	setRules := func(l *league.League) error {
		l.Rules = rules.Value()
		return nil
	}
	return s.editForm("The next games", setRules, kit.Labelled("Rules", rules), saveRow())
}

// termForm asks for a term's new value and, once the league has begun, from which week it holds.
func (s *leagueScreen) termForm(term league.Term) kit.Screen {
	const weekHint = "Earlier weeks keep their points and handicaps. From week 1, the whole season is scored again."
	nextWeek := s.season.Week() + 1
	value := fields.NewTerm(term, s.season.League.TermsOf(nextWeek).Get(term))
	value.Suggest(value.Placeholder)
	week := fields.NewWeekNumber(weekHint)
	week.Placeholder = strconv.Itoa(nextWeek)
	rows := []kit.FormRow{kit.Labelled(fields.TermWords[term].Label, value)}
	if nextWeek > 1 {
		rows = append(rows, kit.Labelled("From week", week), saveRow())
	}
	setTerm := func(l *league.League) error {
		number, numberErr := fields.Term(value, term)
		from, weekErr := fields.WeekNumber(week)
		l.SetTermFrom(from, term, number)
		return cmp.Or(numberErr, weekErr)
	}
	return s.editForm("Change a term", setTerm, rows...)
}

func (s *leagueScreen) enteringAverageForm(name string) kit.Screen {
	average := fields.NewEntering(s.season.EnteringAverage(name))
	setAverage := func(l *league.League) error {
		typed, err := fields.Entering(average)
		l.SetEnteringAverages(map[string]bowling.Score{name: typed})
		return err
	}
	return s.editForm(text.Name(name, fields.WideWidth), setAverage, kit.Labelled("Entering average", average))
}
