package screens

import (
	"arcade/assets"
	"arcade/bowling"
	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
)

// Career opens a bowler's page: their statistics, and then the list of their games.
func (f Screens) Career(career *bowling.Career, games game.Report, back kit.Screen) kit.Screen {
	figures := func(f kit.Frame) kit.Block {
		return CareerPage(f.Theme, career, kit.Size{Width: min(f.Width-4, 170), Height: f.Height})
	}
	return f.Env.OpenPage(game.Page{Status: "Statistics", Help: assets.StatsHelp, Figures: figures, Games: games}, back)
}
