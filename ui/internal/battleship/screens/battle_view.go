package screens

import (
	"cmp"
	"fmt"
	"strings"

	"arcade/battleship"
	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

func (s *battle) View(f kit.Frame) kit.Block {
	v, l := s.view(), newLayout(f, s.variant())
	shown, names := v.After(s.playback.shown), wordsFor(v)
	ended := v.Phase == match.Over && s.playback.caughtUp(v.Turns)

	// The view has both fleets once the game is over, which the last shot has yet to show.
	fleets := v.Fleets
	if !ended {
		fleets[v.Side.Other()] = nil
	}
	own, enemy := newBoard(shown, v.Side, fleets[v.Side]), newBoard(shown, v.Side.Other(), fleets[v.Side.Other()])
	own.Own = v.Role != match.Watcher
	if s.aiming() {
		enemy.Odds = s.coach().odds(s.cursor().openCells(s.intel()))
		s.cursor().paint(enemy)
	}
	var boards [2]*board
	boards[v.Side], boards[v.Side.Other()] = own, enemy
	s.playback.paint(v.Turns, boards)

	ours, theirs := names[v.Side], names[v.Side.Other()]
	var side kit.Block
	switch {
	case ended && v.Daily != "":
		side = s.dailyResult(f.Theme, l.sidebar)
	case v.Daily != "":
		l.limitSidebar(max(minSidebarWidth, fleetListSize(6).Width))
		side = dailySidebar(l, v.Daily, panels{f.Theme, names, shown, []fleetList{{"To sink", enemy, 0}}})
	case ended:
		side = s.ending.view(f.Theme, v, s.recap.notes(f.Theme, v, l.sidebar.Width), l.sidebar, s.playback.endingProgress())
	case v.Awaited == match.HandOver:
		side = handOverPrompt(f.Theme, v).Place(l.sidebar, kit.Center, kit.Center)
	default:
		lists := []fleetList{{theirs.fleet, enemy, max(s.playback.unannounced, 1) - 1}, {ours.fleet, own, 0}}
		side = kit.Stack(kit.Start, l.heading(ours.waters, theirs.waters), l.sidebarWithBoard(own, preferredPanelsSize, panels{f.Theme, names, shown, lists}.view))
	}
	return l.compose(f, side, theirs.waters, enemy, s.messages(f.Theme, l.messages, shown))
}

// messages has the news, the prompt, and whatever must be said. In one line, that comes first.
func (s *battle) messages(t *kit.Theme, size kit.Size, shown match.Shots) kit.Block {
	v, names := s.view(), wordsFor(s.view())
	var prompt, advice string
	if s.aiming() {
		prompt, advice = " "+s.cursor().prompt(v), s.coach().advice(t, s.cursor().openCells(s.intel()), s.cursor().cell)
	}
	message, width := cmp.Or(t.Notice(s.question.notice()), t.Notice(s.notice), advice), size.Width-text.Width(prompt)
	full, brief := s.news(t, shown, names.describeShots), s.news(t, shown, names.describeShotsBriefly)
	if size.Height >= fullMessagesHeight {
		return kit.Text(kit.Fit(text.FirstFitting(width, full[0], brief[0]), width, kit.Start)+prompt, text.FirstFitting(size.Width, full[1], brief[1]), message)
	}
	inOne := func(news [2]string) string { return strings.TrimSpace(news[0] + " " + news[1]) }
	line := cmp.Or(message, text.FirstFitting(width, inOne(full), inOne(brief)))
	if text.Width(line) > width {
		return kit.Line(line, size.Width, kit.Start)
	}
	return kit.Text(kit.Fit(line, width, kit.Start) + prompt)
}

// news tells each side's latest shots, in the order that they were fired.
func (s *battle) news(t *kit.Theme, shown match.Shots, tell func(*kit.Theme, match.Shots, battleship.Side) string) [2]string {
	v, names, turns := s.view(), wordsFor(s.view()), len(shown.Turns)
	next, more := v.Due, v.Phase != match.Over
	if turns < len(v.Turns) {
		next, more = v.Turns[turns].Side, true
	}
	mine, theirs := tell(t, shown, v.Side), tell(t, shown, v.Side.Other())
	switch {
	case v.WantsRematch[v.Side.Other()] && v.Role == match.OneSide:
		return [2]string{(t.Fg(kit.Gold) + kit.Bold).Render(names[v.Side.Other()].name + " wants a rematch.")}
	case v.WantsRematch[v.Side] && v.Role == match.OneSide:
		return [2]string{"You have asked " + names[v.Side.Other()].name + " for a rematch."}
	case !more && v.Resigned:
		return [2]string{names[v.Due.Other()].resigns}
	case !more:
		return [2]string{tell(t, shown, v.Due)}
	case v.Friend && turns == 0:
		return [2]string{names[next].fires + " first."}
	case v.Daily != "" && turns == 0:
		return [2]string{"Five ships are hidden here, and nobody fires back."}
	case v.Role != match.OneSide || v.Friend:
	case s.playback.unannounced > 0:
		ships := s.variant().Ships()
		return [2]string{fmt.Sprintf("The enemy places its %s…", ships[len(ships)-s.playback.unannounced])}
	case turns == 0:
		return [2]string{"The enemy has placed its ships.", names[next].fires + " first."}
	case shown.Turns[turns-1].Side == v.Side && next != v.Side:
		return [2]string{mine, t.Fg(kit.Muted).Render("The enemy takes aim…")}
	}
	if theirs != "" && shown.Turns[turns-1].Side == v.Side {
		return [2]string{theirs, mine}
	}
	return [2]string{mine, theirs}
}
