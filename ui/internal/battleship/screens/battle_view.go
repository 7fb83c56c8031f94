package screens

import (
	"cmp"
	"fmt"
	"strings"

	"arcade/battleship"
	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/friends"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

func (s *battle) View(f kit.Frame) kit.Block {
	v := s.view()
	l := newLayout(f, s.variant())
	words := wordsFor(v)
	ours, theirs := words[v.Side], words[v.Side.Other()]
	shown := v.After(s.playback.shown)
	ended := v.Phase == match.Over && s.playback.caughtUp(v.Turns)
	own, enemy := s.boards(shown, ended)

	var sidebar kit.Block
	switch {
	case ended && v.Daily != "":
		sidebar = s.dailyResult(f.Theme, l.sidebar)
	case v.Daily != "":
		l.limitSidebar(max(minSidebarWidth, fleetListSize(largeListScale).Width))
		lists := []fleetList{{title: "To sink", board: enemy}}
		sidebar = dailySidebar(l, v.Daily, panels{theme: f.Theme, words: words, shots: shown, fleets: lists})
	case ended:
		notes := s.recap.notes(f.Theme, v, l.sidebar.Width)
		sidebar = s.ending.view(f.Theme, v, notes, l.sidebar, s.playback.endingProgress())
	case v.Wait == match.WaitForHandOver:
		sidebar = handOverPrompt(f.Theme, v).Place(l.sidebar, kit.Center, kit.Center)
	default:
		lists := []fleetList{
			// The ship that is being announced is already in the list.
			{title: theirs.fleet, board: enemy, unannounced: max(s.playback.unannounced-1, 0)},
			{title: ours.fleet, board: own},
		}
		p := panels{theme: f.Theme, words: words, shots: shown, fleets: lists}
		sidebar = kit.Stack(kit.Start,
			l.heading(ours.waters, theirs.waters),
			l.sidebarWithBoard(own, preferredPanelsSize, p.view))
	}
	return l.compose(f, sidebar, theirs.waters, enemy, s.messages(f.Theme, l.messages, shown))
}

// boards returns both boards after the shots shown so far, with the cursor, the odds and the
// animation on them.
func (s *battle) boards(shown match.Shots, ended bool) (own, enemy *board) {
	v := s.view()
	// The view has the enemy's fleet as soon as the game is over. It stays hidden until the last
	// shot has been shown.
	var enemyFleet battleship.Fleet
	if ended {
		enemyFleet = v.Fleets[v.Side.Other()]
	}
	own = newBoard(shown, v.Side, v.Fleets[v.Side])
	own.Own = v.Role != match.Watcher
	enemy = newBoard(shown, v.Side.Other(), enemyFleet)
	if s.aiming() {
		enemy.Odds = s.coach().odds(s.cursor().openCells(s.intel()))
		s.cursor().paint(enemy)
	}
	var bySide [2]*board
	bySide[v.Side] = own
	bySide[v.Side.Other()] = enemy
	s.playback.paint(v.Turns, bySide)
	return own, enemy
}

// messages draws the lines under the boards: the news, the prompt for a shot, and a message, which
// is a question, a notice or the coach's advice. If there is only one line, the message replaces
// the news, and the prompt too if both do not fit.
func (s *battle) messages(t *kit.Theme, size kit.Size, shown match.Shots) kit.Block {
	v := s.view()
	var prompt, advice string
	if s.aiming() {
		prompt = " " + s.cursor().prompt(v)
		advice = s.coach().advice(t, s.cursor().openCells(s.intel()), s.cursor().cell)
	}
	message := cmp.Or(t.Notice(s.question.notice()), t.Notice(s.notice), advice)
	besidePrompt := size.Width - text.Width(prompt)
	words := wordsFor(v)
	full := s.news(t, shown, words.describeShots)
	brief := s.news(t, shown, words.describeShotsBriefly)
	if size.Height >= fullMessagesHeight {
		first := text.FirstFitting(besidePrompt, full[0], brief[0])
		second := text.FirstFitting(size.Width, full[1], brief[1])
		return kit.Text(kit.Fit(first, besidePrompt, kit.Start)+prompt, second, message)
	}
	join := func(news [2]string) string { return strings.TrimSpace(news[0] + " " + news[1]) }
	line := cmp.Or(message, text.FirstFitting(besidePrompt, join(full), join(brief)))
	if text.Width(line) > besidePrompt {
		return kit.Line(line, size.Width, kit.Start)
	}
	return kit.Text(kit.Fit(line, besidePrompt, kit.Start) + prompt)
}

// shotsDescriber puts a side's latest shots into words.
type shotsDescriber func(*kit.Theme, match.Shots, battleship.Side) string

// news returns up to two lines on what has just happened. For most of a battle they describe each
// side's latest shots, in the order that they were fired.
func (s *battle) news(t *kit.Theme, shown match.Shots, describe shotsDescriber) [2]string {
	v := s.view()
	words := wordsFor(v)
	opponent := words[v.Side.Other()]
	turns := len(shown.Turns)
	// next and ended are as of the turns shown, which may lag behind the game.
	next := v.Due
	ended := v.Phase == match.Over
	if turns < len(v.Turns) {
		next = v.Turns[turns].Side
		ended = false
	}
	var offer friends.Rematch
	if s.client.Party != nil && v.Role == match.OneSide {
		offer = s.client.Party.Rematch()
	}
	switch {
	case offer.Asked:
		return [2]string{"You have asked " + opponent.name + " for a rematch."}
	case len(offer.AskedBy) > 0:
		return [2]string{(t.Fg(kit.Gold) + kit.Bold).Render(opponent.name + " wants a rematch.")}
	case ended && v.Resigned:
		return [2]string{words[v.Due.Other()].resigns}
	case ended:
		return [2]string{describe(t, shown, v.Due)}
	case v.Friend && turns == 0:
		return [2]string{words[next].fires + " first."}
	case v.Daily != "" && turns == 0:
		return [2]string{"Five ships are hidden here, and nobody fires back."}
	}

	mine := describe(t, shown, v.Side)
	theirs := describe(t, shown, v.Side.Other())
	firedLast := turns > 0 && shown.Turns[turns-1].Side == v.Side
	if v.Role == match.OneSide && !v.Friend {
		switch {
		case s.playback.unannounced > 0:
			ships := s.variant().Ships()
			return [2]string{fmt.Sprintf("The enemy places its %s…", ships[len(ships)-s.playback.unannounced])}
		case turns == 0:
			return [2]string{"The enemy has placed its ships.", words[next].fires + " first."}
		case firedLast && next != v.Side:
			return [2]string{mine, t.Fg(kit.Muted).Render("The enemy takes aim…")}
		}
	}
	if theirs != "" && firedLast {
		return [2]string{theirs, mine}
	}
	return [2]string{mine, theirs}
}
