package record

import (
	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/store"
)

// Leagues is where a store keeps its leagues.
var Leagues = store.Collection[league.League]{
	Folder: "leagues",
	Key:    func(l *league.League) string { return bowling.FoldName(l.Name) },
	Check: func(l *league.League) error {
		*l = WithoutInferredTeams(*l) // File format 3 stored them.
		return l.Check()
	},
}

// WithoutInferredTeams returns a league as it is stored. The other teams are inferred afresh from its games.
func WithoutInferredTeams(l league.League) league.League {
	l.RemoveTeams(func(t league.Team) bool { return t.Inferred })
	return l
}
