package league

import (
	"slices"

	"arcade/bowling"
)

// FormerNames are the names that a league or a team had before, oldest first. Files of scores may go on
// using them.
type FormerNames []string

// Has reports whether a name is among them.
func (f FormerNames) Has(name string) bool {
	return slices.ContainsFunc(f, func(former string) bool { return bowling.SameName(former, name) })
}

// AfterRenaming returns the former names once oldName has given way to newName.
func (f FormerNames) AfterRenaming(oldName, newName string) FormerNames {
	return append(f.without(oldName), oldName).without(newName)
}

func (f FormerNames) without(name string) FormerNames {
	return slices.DeleteFunc(slices.Clone(f), func(former string) bool { return bowling.SameName(former, name) })
}

// CurrentTeamName returns the present name of the team that has a name, or else of the team that had it
// last. If there is no such team, it returns the name as given.
func (l *League) CurrentTeamName(name string) string {
	if team, found := l.Team(name); found {
		return team.Name
	}
	for _, team := range l.Teams {
		if team.FormerNames.Has(name) {
			return team.Name
		}
	}
	return name
}
