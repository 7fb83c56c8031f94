package screens

import (
	"fmt"
	"strconv"
	"strings"

	"arcade/bowling"
	"arcade/ui/internal/host"
	"arcade/ui/internal/kit"
	store "arcade/ui/internal/oldstore"
)

const trendWidth = 14

func describe(game store.Game) host.Summary {
	session := game.(store.Bowling).Session
	var names []string
	for _, bowler := range session.Bowlers() {
		names = append(names, spokenName(&bowler))
	}
	summary := host.Summary{Who: strings.Join(names, ", "), Progress: fmt.Sprintf("frame %d", session.Finished()+1)}
	if game := session.Number(); game > 1 {
		summary.Who = fmt.Sprintf("Game %d: %s", game, summary.Who)
	}
	if session.Setup().Lane {
		summary.Who = "Lane: " + summary.Who
	}
	if session.Complete() {
		best := session.Standings()[0]
		summary.Progress = fmt.Sprintf("%s %d", spokenName(&best.Bowler), best.Total())
		if best.Retired {
			summary.Progress = "Nobody finished"
		}
	}
	return summary
}

func report(entries []store.Entry) host.Report {
	careers := bowling.Careers(store.Sessions(entries))
	report := host.Report{
		Title: "Bowlers", Empty: "No named bowler has finished a game yet.", Note: "The trend is the latest games, oldest first.",
		Columns: []kit.Column{
			{Title: "Bowler", Width: 16}, {Title: "Rules", Width: 18}, figure("Games"), figure("Average"), figure("High"), {Title: "Trend", Width: trendWidth},
		},
		Open: func(_ *host.Host, row int, back kit.Screen) kit.Screen { return &careerScreen{careers[row], back} },
	}
	for _, c := range careers {
		report.Rows = append(report.Rows, []string{
			kit.Name(c.Name, 16), category(c), strconv.Itoa(len(c.Scores)), points(c.Average()), points(c.HighGame()), kit.Sparkline(c.Scores, trendWidth),
		})
	}
	return report
}

// category names the games that may share an average.
func category(c *bowling.Career) string {
	if c.Lane {
		return "lane " + c.Rules.String()
	}
	return c.Rules.String()
}

func points(score bowling.Score) string { return strconv.Itoa(int(score)) }
