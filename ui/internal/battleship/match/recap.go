package match

import (
	"context"
	"slices"

	"arcade/ui/internal/lists"
	"arcade/ui/internal/rivals"
	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
)

// Recap is what the ending screen shows of a finished game, and of how it compares with earlier games.
type Recap struct {
	Grade Grade
	// Before and After are the standing that the game counts toward, without the game and with it.
	Before, After Standing
	// News tells of a new star, or gives a hint at the rival's habit.
	News string
	// Habits are those that Admiral has found in the player's fleets, the most certain first.
	Habits []Habit
	// Calendar and SecondTry are for a daily sea.
	Calendar  Calendar
	SecondTry bool
	// HeadToHead is for a game against a friend. The caller fills it in from [View.HeadToHead].
	HeadToHead [2]int
}

// Recap grades a finished game and compares it with the games before it. It reads the disk.
func (l *Lobby) Recap(ctx context.Context, v View) Recap {
	recap := Recap{Grade: v.completeGrade(ctx)}
	if v.Friend || v.Role == Watcher || v.Extra {
		return recap
	}
	if v.Daily != "" {
		listed := l.list(ctx, store.Finished, dailyField)
		recap.Calendar = CalendarOf(summariesOf(listed))
		sameDate := func(game *store.Listed[Summary]) bool { return game.Summary.isSeaOf(v.Daily) }
		first := slices.IndexFunc(listed, sameDate)
		recap.SecondTry = v.Assisted || (first >= 0 && listed[first].ID != v.id)
		return recap
	}
	if v.AgainstComputer() && v.Level == Admiral {
		recap.Habits = l.Profile(v.Options.Variant).Habits
	}

	listed := l.list(ctx, store.Finished, "")
	index := slices.IndexFunc(listed, func(game *store.Listed[Summary]) bool { return game.ID == v.id })
	if index < 0 {
		return recap
	}
	games := summariesOf(listed[:index+1])
	earlier := games[:index]
	key := games[index].standingKey()
	recap.Before = standingsByKey(earlier)[key]
	recap.After = standingsByKey(games)[key]
	if v.AgainstComputer() {
		recap.News = ProgressOf(earlier).News(rivals.AtSea, games[index].result())
	}
	return recap
}

// list lists the games at a stage, oldest first. If containing is not empty, files without that
// text may be skipped: see [store.Query].
func (l *Lobby) list(ctx context.Context, stage store.Stage, containing string) []*store.Listed[Summary] {
	query := store.Query{Kind: Kind, Stage: stage, Containing: containing}
	summarise := func(_ store.Entry, game store.Game) Summary { return Summarise(game, table.Everyone) }
	listing, _ := store.List(ctx, l.store, query, summarise) // List fails only once the program has ended.
	return listing.Distinct()
}

func summariesOf(listed []*store.Listed[Summary]) []Summary {
	return lists.Map(listed, func(game *store.Listed[Summary]) Summary { return game.Summary })
}
