package bowlingui

import (
	"fmt"
	"strconv"

	"arcade/assets"
	"arcade/bowling"
	"arcade/ui/internal/art"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/scoresheet"
)

const rankedNameWidth = 20

var trophySprite = art.NewSprite(assets.Trophy)

// results shows the ranks under the sheet or, where both do not fit, either.
func (s *scoring) results(f kit.Frame) kit.Block {
	heading := kit.Text((f.Fg(kit.Gold) + kit.Bold).Render("Game Complete") + "  " + tellWinner(s.session.Standings()) + " " + s.cheer.sparkle(f.Theme))
	ranks := kit.Stack(kit.Center,
		heading,
		kit.Gap(1),
		kit.Row(kit.Center, 4, trophySprite.Block(f.Theme), standingsTable(f.Theme, s.session)),
		kit.Gap(1),
		kit.Row(kit.Start, 2, f.KeyButton(againKey), f.KeyButton(undoKey), f.KeyButton(kit.ToMenu)))
	sheet := scoresheet.Sheet{Bowlers: s.session.Bowlers()}
	above := kit.Size{Width: f.Width, Height: f.Height - ranks.Size().Height - 1}
	switch {
	case s.sheetAtEnd:
		return kit.Stack(kit.Center, sheet.View(f.Theme, kit.Size{Width: f.Width, Height: f.Height - 1}), heading)
	case above.Height >= sheet.LeastHeight():
		return kit.Stack(kit.Center, sheet.View(f.Theme, above), kit.Gap(1), ranks)
	default:
		return ranks
	}
}

func tellWinner(standings []bowling.Standing) string {
	best := &standings[0]
	switch {
	case len(standings) == 1:
		return fmt.Sprintf("%s bowled %d.", spokenName(&best.Bowler), best.Game.Score())
	case standings[1].Place == 1:
		return fmt.Sprintf("It is a tie at %d.", best.Game.Score())
	default:
		return fmt.Sprintf("%s wins with %d.", spokenName(&best.Bowler), best.Game.Score())
	}
}

func standingsTable(t *kit.Theme, session *bowling.Session) kit.Block {
	columns := []kit.Column{{Title: "Place", Width: 5, Align: kit.End}, {Title: "Bowler", Width: rankedNameWidth}, {Title: "Score", Width: 5, Align: kit.End}}
	var rows [][]string
	for _, standing := range session.Standings() {
		rows = append(rows, []string{
			strconv.Itoa(standing.Place), scoresheet.Label(&standing.Bowler, rankedNameWidth), points(standing.Game.Score()),
		})
	}
	return t.Rows(columns, rows, kit.NoRow)
}
