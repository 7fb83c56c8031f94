package standings

import (
	"fmt"

	"arcade/bowling"
	"arcade/ui/internal/text"
)

// maxNameWidth is wider than the room that any page gives a name.
const maxNameWidth = 60

// formatName makes a user's text safe to draw.
func formatName(name string) string { return text.Name(name, maxNameWidth) }

// formatReason makes a user's sentence safe to draw.
func formatReason(reason string) string { return text.Name(reason, 2*maxNameWidth) }

// FormatScore formats a score that may be missing, such as a high series. A score of 0 is "-".
func FormatScore(score bowling.Score) string {
	if score == 0 {
		return "-"
	}
	return fmt.Sprint(score)
}

// formatRate returns a rate as a percentage, or "-" if there were no attempts.
func formatRate(r bowling.Rate) string {
	if r.Of == 0 {
		return "-"
	}
	return text.Percent(r.Share())
}
