package screens

import (
	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/ui/internal/bowling/scoresheet"
	"arcade/ui/internal/kit"
)

// How many frames the last picture stays: plain, under a banner, and after a 300.
const (
	pauseFrames   = 12
	bannerFrames  = 36
	perfectFrames = 120
)

// film is a throw being shown, with the game as it stood before.
type film struct {
	lane.Result
	bowlers []bowling.Bowler
	seat    bowling.Seat
	status  string
	line    lane.Line
	path    []lane.Point
	remark  string
	// banner and entry tell the outcome, over the pins and in the log.
	banner string
	entry  kit.Notice
}

func newFilm(session *bowling.Session, line lane.Line, throw lane.Throw, remark string) *film {
	f := &film{bowlers: session.Bowlers(), seat: session.Turn(), status: gameStatus(session), line: line, path: throw.Path(), remark: remark}
	f.Result = lane.Roll(standingPins(f.thrower().Game.Current().Rack()), throw)
	return f
}

func (f *film) thrower() *bowling.Bowler { return &f.bowlers[f.seat] }

// conclude notes what the ball came to, once the match has scored it.
func (f *film) conclude(m *match) {
	event, _ := m.Session.Latest()
	switch {
	case f.Gutter:
		m.cheer.show(gutterCheer)
		m.notice.Text = spokenName(f.thrower()) + ": gutter ball."
	case event.Delivery().Split:
		m.cheer.show(splitCheer)
	}
	f.banner = m.cheer.word
	f.entry = kit.Notice{Text: kit.Fit(scoresheet.Label(f.thrower(), 8), 9, kit.Start) + event.Frame.String(), Color: m.notice.Color}
}

func (f *film) length() int {
	switch f.banner {
	case "":
		return len(f.Frames) + pauseFrames
	case perfectCheer:
		return len(f.Frames) + perfectFrames
	default:
		return len(f.Frames) + bannerFrames
	}
}
