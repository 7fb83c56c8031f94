package match

import (
	"context"
	"slices"

	"arcade/ui/internal/lists"
	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
)

// streakForNextLevel is how many wins in a row suggest that the player should try the next level.
const streakForNextLevel = 3

// Recap is what the ending screen shows of a finished game, and of how it compares with earlier games.
type Recap struct {
	Grade Grade
	// Before and After are the standing that the game counts toward, without the game and with it.
	Before, After Standing
	// FirstWin is set if this is the player's first win against the level, under any rules.
	FirstWin bool
	// SuggestNextLevel is set if the player is on a streak, and has not beaten the next level under any rules.
	SuggestNextLevel bool
	// Habits are the player's habits that Admiral aimed by in this game, the most certain first.
	Habits []Habit
	// Calendar, Strip and SecondTry are for a daily sea.
	Calendar  Calendar
	Strip     []ShotQuality
	SecondTry bool
	// HeadToHead is for a game against a friend. The caller fills it in from [View.HeadToHead].
	HeadToHead [2]int
}

// Recap grades a finished game and compares it with the games before it. It reads the disk.
func (l *Lobby) Recap(ctx context.Context, v View) Recap {
	recap := Recap{Grade: v.completeGrade(ctx)}
	if v.Friend || v.Role == Watcher {
		return recap
	}
	if v.Daily != "" {
		listed := l.list(ctx, store.Finished, dailyField)
		recap.Calendar = CalendarOf(summariesOf(listed))
		recap.Strip = stripOf(v.judgeShots(ctx, v.Side))
		sameDate := func(game *store.Listed[Summary]) bool { return game.Summary.Daily == v.Daily }
		first := slices.IndexFunc(listed, sameDate)
		recap.SecondTry = v.Assisted || (first >= 0 && listed[first].ID != v.id)
		// The stored game may not have its grade yet.
		if game, ok := recap.Calendar[v.Daily]; ok && game.Grade.Par == 0 {
			game.Grade = recap.Grade
			recap.Calendar[v.Daily] = game
		}
		return recap
	}
	if v.AgainstComputer() && v.Level == Admiral {
		recap.Habits = habitsIn(l.recentFleets(v.Options.Variant, v.id))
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
	if v.TwoPlayers || recap.After.Streak == 0 || v.Assisted {
		return recap
	}
	recap.FirstWin = !hasBeaten(earlier, v.Level)
	onStreak := recap.After.Streak >= streakForNextLevel
	recap.SuggestNextLevel = v.Level < Admiral && onStreak && !hasBeaten(earlier, v.Level+1)
	return recap
}

// hasBeaten reports whether any of the games is a win against the computer at a level.
func hasBeaten(games []Summary, level Level) bool {
	return slices.ContainsFunc(games, func(game Summary) bool {
		return game.AgainstComputer() && game.Level == level && game.Won()
	})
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
