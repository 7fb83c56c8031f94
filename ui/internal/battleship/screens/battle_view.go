package screens

import (
	"fmt"

	"arcade/battleship"
	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/friends"
	"arcade/ui/internal/kit"
	rivalscreens "arcade/ui/internal/rivals/screens"
	"arcade/ui/internal/text"
)

// minPortraitLines is the least height at which the rival is shown between the boards.
const minPortraitLines = 7

func (s *battle) View(f kit.Frame) kit.Block {
	v := s.view
	l := newLayout(f, s.variant, twoBoardDesigns)
	words := wordsFor(v)
	shown := v.After(s.playback.shown)
	ended := v.Phase == match.Over && s.playback.caughtUp(v.Turns)
	own, enemy := s.boards(words, shown, ended)
	messages := s.messages(l, words, shown)

	switch {
	case ended && l.panel.Height < minResultHeight:
		return l.composeWithSidebar(s.result(f.Theme, l.sidebar), enemy, messages)
	case ended:
		return l.compose(own, s.result(f.Theme, l.panel), enemy, messages)
	case v.Wait == match.WaitForHandOver:
		prompt := handOverPrompt(f.Theme, v).Place(l.panel, kit.Center, kit.Center)
		return l.compose(own, prompt, enemy, messages)
	}

	table := fleetTable(f.Theme,
		fleetColumn{title: words[v.Side].fleet, board: own},
		// The ship that is being announced is already in the table.
		fleetColumn{title: words[v.Side.Other()].fleet, board: enemy, unannounced: max(s.playback.unannounced-1, 0)})
	room := l.panel
	if l.panelBetween {
		room.Height-- // A line above puts the table's heading level with the column letters.
		if lines := min(room.Height/3, room.Width/2); v.AgainstComputer() && lines >= minPortraitLines {
			table = kit.Stack(kit.Center, rivalscreens.Portrait(f.Theme, v.Rival(), lines), kit.Gap(1), table)
		}
		panel := kit.Stack(kit.Start, kit.Gap(1), withLog(f.Theme, table, room, words, shown))
		return l.compose(own, panel, enemy, messages)
	}
	room.Width -= rowLabelWidth
	return l.compose(own, indent(withLog(f.Theme, table, room, words, shown)), enemy, messages)
}

// boards returns both boards after the shots shown so far, with the cursor, the odds and the
// animation on them.
func (s *battle) boards(words battleWords, shown match.Shots, ended bool) (own, enemy *board) {
	v := s.view
	// The view has the enemy's fleet as soon as the game is over. It stays hidden until the last
	// shot has been shown.
	var enemyFleet battleship.Fleet
	if ended {
		enemyFleet = v.Fleets[v.Side.Other()]
	}
	own = newBoard(shown, v.Side, v.Fleets[v.Side])
	own.title = words[v.Side].waters
	own.Own = v.Role != match.Watcher
	enemy = newBoard(shown, v.Side.Other(), enemyFleet)
	enemy.title = words[v.Side.Other()].waters
	if s.aiming() {
		enemy.caption = s.cursor().prompt(v)
		enemy.Odds = s.coach().odds(s.cursor().openCells(s.intel()))
		s.cursor().paint(enemy)
	}
	var bySide [2]*board
	bySide[v.Side] = own
	bySide[v.Side.Other()] = enemy
	s.playback.paint(v.Turns, bySide)
	return own, enemy
}

// messages returns the news, and a message, which is a notice or the coach's advice.
// Where there are only the news's lines, the message takes their place.
func (s *battle) messages(l layout, words battleWords, shown match.Shots) []string {
	message := l.wrap(s.notice)
	if message == nil && s.aiming() {
		if advice := s.coach().advice(l.Theme, s.cursor().openCells(s.intel()), s.cursor().cell); advice != nil {
			message = l.sentences(advice...)
		}
	}
	if len(message) > l.messages.Height-newsHeight {
		return message
	}
	news := s.news(l.Theme, words, shown, words.describeShots)
	if max(text.Width(news[0]), text.Width(news[1])) > l.messages.Width {
		brief := s.news(l.Theme, words, shown, words.describeShotsBriefly)
		for i := range news {
			news[i] = text.FirstFitting(l.messages.Width, news[i], brief[i])
		}
	}
	return append(news[:], message...)
}

// shotsDescriber puts a side's latest shots into words.
type shotsDescriber func(*kit.Theme, match.Shots, battleship.Side) string

// news returns up to two lines on what has just happened. For most of a battle they describe each
// side's latest shots, in the order that they were fired.
func (s *battle) news(t *kit.Theme, words battleWords, shown match.Shots, describe shotsDescriber) [2]string {
	v := s.view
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
	var offerNews string
	if offer.Asked {
		offerNews = "You have asked for a rematch."
	} else if len(offer.AskedBy) > 0 {
		offerNews = (t.Fg(kit.Gold) + kit.Bold).Render(opponent.name + " wants a rematch.")
	}
	switch {
	case ended && v.Resigned:
		return [2]string{words[v.Due.Other()].resigns, offerNews}
	case offerNews != "":
		return [2]string{offerNews}
	case ended:
		return [2]string{describe(t, shown, v.Due)}
	case v.Friend && turns == 0:
		return [2]string{words[next].fires + " first."}
	}

	mine := describe(t, shown, v.Side)
	theirs := describe(t, shown, v.Side.Other())
	firedLast := turns > 0 && shown.Turns[turns-1].Side == v.Side
	if v.Role == match.OneSide && !v.Friend {
		switch {
		case s.playback.unannounced > 0:
			ships := s.variant.Ships()
			ship := s.variant.Class(ships[len(ships)-s.playback.unannounced])
			return [2]string{fmt.Sprintf("%s places its %s…", opponent.name, ship)}
		case turns == 0:
			return [2]string{opponent.name + " has placed its ships.", words[next].fires + " first."}
		case firedLast && next != v.Side:
			return [2]string{mine, t.Fg(kit.Muted).Render(opponent.name + " takes aim…")}
		}
	}
	if theirs != "" && firedLast {
		return [2]string{theirs, mine}
	}
	return [2]string{mine, theirs}
}
