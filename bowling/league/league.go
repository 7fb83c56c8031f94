package league

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"arcade/bowling"
)

// MaxWeek is the highest number that a week may have.
const MaxWeek = 9999

// Reasons for refusing a league or a match.
var (
	ErrNoName   = errors.New("a league and each of its teams need a name")
	ErrSameTeam = errors.New("two teams have the same name")
	ErrWeek     = errors.New("a week is a whole number from 1 to 9999")
	ErrAverage  = errors.New("an average is a whole number from 0 to 300")
)

// League is what a league's secretary decides. The methods that change it do not touch what a
// copy of it shares.
type League struct {
	Name        string        `json:"name"`
	FormerNames FormerNames   `json:"former_names,omitempty"`
	Rules       bowling.Rules `json:"rules"`
	// Periods is in order of week. Without any, the league has the [Usual] terms.
	Periods []Period `json:"terms"`
	Teams   []Team   `json:"teams"`
	// Entering holds, by name, the averages that bowlers bring from elsewhere.
	Entering map[string]bowling.Score `json:"entering_averages"`
}

// Period is the terms that hold from one week until the next period.
type Period struct {
	FromWeek int `json:"from_week"`
	Terms
}

// Team is one of a league's teams.
type Team struct {
	Name        string      `json:"name"`
	FormerNames FormerNames `json:"former_names,omitempty"`
	// Roster lists the regulars in bowling order, with [VacancyName] for each empty place.
	Roster []string `json:"roster"`
	// Inferred is set while the roster goes by who has bowled for the team, since nobody has typed it.
	Inferred bool `json:"inferred,omitzero"`
}

// VacancyName stands in a line-up for a place that nobody holds.
const VacancyName = "Vacant"

// IsVacancy reports whether a name stands for no bowler, as "VACANT" and "Vacancy 2" do.
func IsVacancy(name string) bool {
	word := strings.TrimRight(name, "0123456789 #")
	word = strings.TrimSpace(word)
	return strings.EqualFold(word, VacancyName) || strings.EqualFold(word, "vacancy")
}

// Check returns why no league can be like this, or nil.
func (l *League) Check() error {
	if bowling.FoldName(l.Name) == "" {
		return ErrNoName
	}
	previousWeek := 0
	for _, period := range l.Periods {
		if period.FromWeek <= previousWeek || period.FromWeek > MaxWeek {
			return ErrWeek
		}
		previousWeek = period.FromWeek
		if err := period.Check(); err != nil {
			return err
		}
	}
	taken := map[string]bool{}
	for _, team := range l.Teams {
		name := bowling.FoldName(team.Name)
		if name == "" {
			return ErrNoName
		}
		if taken[name] {
			return ErrSameTeam
		}
		taken[name] = true
	}
	for _, average := range l.Entering {
		if average < 0 || average > bowling.PerfectScore {
			return ErrAverage
		}
	}
	return nil
}

// PeriodOf returns the period that a week is in.
func (l *League) PeriodOf(week int) Period {
	current := Period{FromWeek: 1, Terms: Usual()}
	for i, period := range l.Periods {
		if i == 0 || period.FromWeek <= week {
			current = period
		}
	}
	return current
}

// TermsOf returns the terms that hold in a week.
func (l *League) TermsOf(week int) Terms { return l.PeriodOf(week).Terms }

// SetTerms changes the terms of the weeks from first to last, and of no others.
func (l *League) SetTerms(first, last int, terms Terms) {
	var periods []Period
	add := func(week int, terms Terms) {
		isChange := len(periods) == 0 || periods[len(periods)-1].Terms != terms
		if isChange && week <= MaxWeek {
			periods = append(periods, Period{FromWeek: week, Terms: terms})
		}
	}
	if first > 1 {
		add(1, l.TermsOf(1))
	}
	for _, period := range l.Periods {
		if period.FromWeek < first {
			add(period.FromWeek, period.Terms)
		}
	}
	add(max(first, 1), terms)
	add(last+1, l.TermsOf(last+1))
	for _, period := range l.Periods {
		if period.FromWeek > last+1 {
			add(period.FromWeek, period.Terms)
		}
	}
	l.Periods = periods
}

// SetTermFrom changes one term from a week on. Later changes to the other terms stand.
func (l *League) SetTermFrom(week int, term Term, value int) {
	starts := []int{week}
	for _, period := range l.Periods {
		if period.FromWeek > week {
			starts = append(starts, period.FromWeek)
		}
	}
	starts = append(starts, MaxWeek+1)
	for i, first := range starts[:len(starts)-1] {
		l.SetTerms(first, starts[i+1]-1, l.TermsOf(first).With(term, value))
	}
}

// Team returns the team that has a name, and whether there is one.
func (l *League) Team(name string) (Team, bool) {
	if i := l.teamIndex(name); i >= 0 {
		return l.Teams[i], true
	}
	return Team{}, false
}

// IsRegular reports whether a bowler is on the team's roster.
func (t Team) IsRegular(name string) bool {
	return slices.ContainsFunc(t.Roster, func(regular string) bool { return bowling.SameName(regular, name) })
}

// IsSubstitute reports whether a bowler stands in for one of a team's regulars. While the team has no
// roster, only a regular of another team does.
func (l *League) IsSubstitute(name, teamName string) bool {
	team, _ := l.Team(teamName)
	if teamName == "" || !isBowler(bowling.Player{Name: name}) || team.IsRegular(name) {
		return false
	}
	return len(team.Roster) > 0 || slices.ContainsFunc(l.Teams, func(t Team) bool { return t.IsRegular(name) })
}

func (l *League) teamIndex(name string) int {
	return slices.IndexFunc(l.Teams, func(t Team) bool { return bowling.SameName(t.Name, name) })
}

// SetTeam puts a team in place of the one called oldName, or else adds it. Its regulars leave any
// other team's roster, and a vacancy takes their place there. It takes over the former names of the
// team that it replaces, and that team's name if it has another.
func (l *League) SetTeam(oldName string, team Team) {
	at := l.teamIndex(oldName)
	l.renameOnRosters(func(name string) string {
		if team.IsRegular(name) {
			return VacancyName
		}
		return name
	})
	if at < 0 {
		l.Teams = append(l.Teams, team)
		return
	}
	old := l.Teams[at]
	team.FormerNames = old.FormerNames.AfterRenaming(old.Name, team.Name)
	for i := range l.Teams {
		l.Teams[i].FormerNames = l.Teams[i].FormerNames.without(old.Name) // A name leads to its last holder.
	}
	l.Teams[at] = team
}

// RemoveTeams takes out each team for which remove returns true. It panics if remove is nil.
func (l *League) RemoveTeams(remove func(Team) bool) {
	l.Teams = slices.DeleteFunc(slices.Clone(l.Teams), remove)
}

func (l *League) renameOnRosters(rename func(string) string) {
	l.Teams = slices.Clone(l.Teams)
	for i := range l.Teams {
		roster := slices.Clone(l.Teams[i].Roster)
		for place, name := range roster {
			roster[place] = rename(name)
		}
		l.Teams[i].Roster = roster
	}
}

// SetEnteringAverages gives bowlers their entering averages, by name. An average of 0 takes one away.
func (l *League) SetEnteringAverages(averages map[string]bowling.Score) {
	changed := map[string]bool{}
	entering := map[string]bowling.Score{}
	for name, average := range averages {
		changed[bowling.FoldName(name)] = true
		if average > 0 && isBowler(bowling.Player{Name: name}) {
			entering[strings.TrimSpace(name)] = average
		}
	}
	for name, average := range l.Entering {
		if !changed[bowling.FoldName(name)] {
			entering[name] = average
		}
	}
	l.Entering = entering
}

// RenameBowler gives a bowler another name, and reports whether the league knew the old one. If
// the new name has an entering average already, that is kept.
func (l *League) RenameBowler(oldName, newName string) (known bool) {
	l.renameOnRosters(func(name string) string {
		if !bowling.SameName(name, oldName) {
			return name
		}
		known = true
		return newName
	})
	var oldAverage, newAverage bowling.Score
	for name, average := range l.Entering {
		if bowling.SameName(name, oldName) {
			oldAverage = average
		} else if bowling.SameName(name, newName) {
			newAverage = average
		}
	}
	l.SetEnteringAverages(map[string]bowling.Score{oldName: 0})
	l.SetEnteringAverages(map[string]bowling.Score{newName: cmp.Or(newAverage, oldAverage)})
	return known || oldAverage > 0
}

// UnmarshalJSON gives a term that is missing its [Usual] value, so that a league which was stored
// before a term was added plays as it did.
func (p *Period) UnmarshalJSON(data []byte) error {
	type plain Period
	*p = Period{Terms: Usual()}
	return json.Unmarshal(data, (*plain)(p))
}
