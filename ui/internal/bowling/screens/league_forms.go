package screens

import (
	"context"
	"errors"
	"strconv"

	"arcade/assets"
	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/seasons"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

var errLeagueName = errors.New("give the league a name")

// newLeagueForm returns a form of a league's, with the same controls whatever the answers.
func newLeagueForm(title string, back kit.Screen, controls ...labelledControl) *formScreen {
	form := &formScreen{title: title, status: "League", help: assets.LeagueHelp, back: back}
	form.form.Focus = controls[0].control
	form.controls = func() []labelledControl { return controls }
	return form
}

func newSaveButton() *kit.Button {
	return &kit.Button{Label: "Save", Description: "Press Enter to save it."}
}

// NewLeague opens the form that asks for a new league's name, and then shows that league.
func (s Screens) NewLeague(back kit.Screen) kit.Screen {
	name := newNameField("", "Its teams and terms come next.", wideFieldWidth)
	form := newLeagueForm("New league", back, labelledControl{"Name", name})
	form.submit = func() kit.Screen {
		typed := cleanText(name)
		if typed == "" {
			return form.refuse(name, errLeagueName)
		}
		return s.Env.Open(form, func(ctx context.Context) (kit.Screen, error) {
			return s.OpenLeague(ctx, typed, dates.Span{}, back)
		})
	}
	return form
}

// termsRowForm returns the form that changes one row of the Terms tab.
func (s *leagueScreen) termsRowForm(row int) kit.Screen {
	switch row {
	case nameRow:
		return s.nameForm()
	case rulesRow:
		return s.rulesForm()
	}
	return s.termForm(league.AllTerms()[row-firstTermRow])
}

func (s *leagueScreen) nameForm() kit.Screen {
	changed := s.season.League
	name := newNameField(changed.Name, "The league's games get the new name too.", wideFieldWidth)
	form := newLeagueForm("Rename the league", s, labelledControl{"Name", name})
	form.submit = func() kit.Screen {
		changed.Name = cleanText(name)
		if changed.Name == "" {
			return form.refuse(name, errLeagueName)
		}
		return s.save(form, seasons.LeagueEdit{League: changed})
	}
	return form
}

func (s *leagueScreen) rulesForm() kit.Screen {
	changed := s.season.League
	rules := kit.NewChoice(changed.Rules, rulesOptions...)
	form := newLeagueForm("The next games", s, labelledControl{"Rules", rules}, labelledControl{"", newSaveButton()})
	form.submit = func() kit.Screen {
		changed.Rules = rules.Value()
		return s.save(form, seasons.LeagueEdit{League: changed})
	}
	return form
}

// termForm asks for a term's new value and, once the league has begun, from which week it holds.
func (s *leagueScreen) termForm(term league.Term) kit.Screen {
	const weekHint = "Earlier weeks keep their points and handicaps. From week 1, the whole season is scored again."
	nextWeek := s.season.Week() + 1
	current := strconv.Itoa(s.season.League.TermsOf(nextWeek).Get(term))
	value := kit.NewField(current, current, termWords[term].hint, numberFieldWidth)
	week := kit.NewField("", strconv.Itoa(nextWeek), weekHint, weekFieldWidth)
	controls := []labelledControl{{termWords[term].label, value}}
	if nextWeek > 1 {
		controls = append(controls, labelledControl{"From week", week}, labelledControl{"", newSaveButton()})
	}
	form := newLeagueForm("Change a term", s, controls...)
	form.submit = func() kit.Screen {
		number, err := parseTerm(value, term)
		if err != nil {
			return form.refuse(value, err)
		}
		from, err := parseWeek(week)
		if err != nil {
			return form.refuse(week, err)
		}
		changed := s.season.League
		changed.SetTermFrom(from, term, number)
		return s.save(form, seasons.LeagueEdit{League: changed})
	}
	return form
}

func (s *leagueScreen) enteringAverageForm(name string) kit.Screen {
	average := newEnteringField(s.season.EnteringAverage(name))
	form := newLeagueForm(text.Name(name, wideFieldWidth), s, labelledControl{"Entering average", average})
	form.submit = func() kit.Screen {
		typed, err := parseEntering(average)
		if err != nil {
			return form.refuse(average, err)
		}
		changed := s.season.League
		changed.SetEnteringAverages(map[string]bowling.Score{name: typed})
		return s.save(form, seasons.LeagueEdit{League: changed})
	}
	return form
}
