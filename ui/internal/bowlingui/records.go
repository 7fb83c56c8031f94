package bowlingui

import (
	"fmt"
	"strconv"
	"strings"

	"arcade/bowling"
	"arcade/ui/internal/host"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/store"
)

const trendWidth = 16

func describe(game store.Game) host.Summary {
	session := game.(store.Bowling).Session
	var names []string
	for _, bowler := range session.Bowlers() {
		names = append(names, spokenName(&bowler))
	}
	summary := host.Summary{Who: strings.Join(names, ", "), Progress: fmt.Sprintf("frame %d", session.Finished()+1)}
	if session.Complete() {
		best := session.Standings()[0]
		summary.Progress = fmt.Sprintf("%s %d", spokenName(&best.Bowler), best.Game.Score())
	}
	return summary
}

func report(entries []store.Entry) host.Report {
	figure := func(title string) kit.Column {
		return kit.Column{Title: title, Width: max(len(title), 5), Align: kit.End}
	}
	report := host.Report{
		Title: "Bowlers", Empty: "No named bowler has finished a game yet.", Note: "The trend is the latest games, oldest first.",
		Columns: []kit.Column{{Title: "Bowler", Width: 20}, figure("Games"), figure("Average"), figure("High"), {Title: "Trend", Width: trendWidth}},
	}
	for _, career := range bowling.Careers(store.Sessions(entries)) {
		report.Rows = append(report.Rows, []string{
			kit.Name(career.Name, 20), strconv.Itoa(len(career.Scores)), points(career.Average()), points(career.HighGame()),
			kit.Sparkline(career.Scores, trendWidth),
		})
	}
	return report
}

func points(score bowling.Score) string { return strconv.Itoa(int(score)) }
