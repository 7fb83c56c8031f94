package screens

import (
	"arcade/assets"
	"arcade/bowling"
	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
)

// Career opens a bowler's page in Records: their statistics, and then the list of their games.
func (s Screens) Career(career *bowling.Career, games game.Report, back kit.Screen) kit.Screen {
	const margins, maxWidth = 4, 170
	statistics := func(f kit.Frame) kit.Block {
		return CareerPage(f.Theme, career, kit.Size{Width: min(f.Width-margins, maxWidth), Height: f.Height})
	}
	page := game.Page{Status: "Statistics", Help: assets.StatsHelp, Figures: statistics, Games: games}
	return s.Env.OpenPage(page, back)
}
