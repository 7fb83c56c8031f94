// Package assets embeds the program's art and instruction texts.
package assets

import "embed"

// Font is the large font, one character a dot.
//
//go:embed art/font.txt
var Font string

//go:embed art
var art embed.FS

// Drawing returns the file of a drawing, in the form that package art describes, or "" if there is none.
func Drawing(name string) string {
	file, _ := art.ReadFile("art/" + name + ".txt")
	return string(file)
}

// The texts of the help pages and the lane's lesson. A line starting with "# " is a
// heading, and backquotes mark keys.
var (
	//go:embed text/menu.txt
	MenuHelp string
	//go:embed text/quick.txt
	QuickRules string
	//go:embed text/russian.txt
	RussianRules string
	//go:embed text/battleship.txt
	BattleshipRules string
	//go:embed text/placing.txt
	PlacingHelp string
	//go:embed text/firing.txt
	FiringHelp string
	//go:embed text/assistance.txt
	AssistanceHelp string
	//go:embed text/ending.txt
	EndingHelp string
	//go:embed text/habits.txt
	HabitsHelp string
	//go:embed text/daily.txt
	DailyHelp string
	//go:embed text/bowling.txt
	BowlingHelp string
	//go:embed text/lane.txt
	LaneHelp string
	//go:embed text/lesson.txt
	LaneLesson string
	//go:embed text/settings.txt
	SettingsHelp string
	//go:embed text/records.txt
	RecordsHelp string
	//go:embed text/league.txt
	LeagueHelp string
	//go:embed text/grid.txt
	GridHelp string
	//go:embed text/roster.txt
	RosterHelp string
	//go:embed text/stats.txt
	StatsHelp string
	//go:embed text/friends.txt
	FriendsHelp string
	//go:embed text/watching.txt
	WatchingHelp string
	//go:embed text/review.txt
	ReviewHelp string
)

// StandingsPage is the HTML template of a league's standings sheet, for printing.
//
//go:embed standings.html
var StandingsPage string

// Words lists the 256 words that invitation codes are made of, separated by white space.
//
//go:embed text/words.txt
var Words string
