package screens

import (
	"slices"

	"charm.land/bubbles/v2/key"

	"arcade/bowling"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/lists"
	"arcade/ui/internal/rivals"
)

// remark returns what a game's strongest rival says when a sheet is in view, or "". Its big moments
// are the strikes.
func remark(v *match.View, shown *match.Sheet) string {
	rival, seat, found := match.StrongestRival(shown.Card().Players)
	if !found {
		return ""
	}
	throws := v.Throws
	if shown != &v.Sheet && len(throws) > 0 { // The latest ball is still rolling.
		throws = throws[:len(throws)-1]
	}
	latest := throws.Latest()
	switch character := rival.Character(); {
	case shown.Complete():
		return rival.Says(kit.If(slices.Contains(shown.Card().Leaders(), seat), character.Won, character.Lost))
	case latest == nil:
		return rival.Says(character.Start)
	case !latest.IsStrike():
		return ""
	}
	isOwn := latest.Seat == seat
	strikes := lists.Count(throws, func(t match.PastThrow) bool { return t.IsStrike() && (t.Seat == seat) == isOwn })
	return rival.Says(rival.OnBigMoment(isOwn, strikes))
}

// result returns how a game that has just ended counts toward the stars, if it does.
func (s *scoringScreen) result() (rivals.Result, bool) {
	result, found := match.ResultOf(s.view().Card(), s.view().Oil.Pattern)
	return result, found && s.client.Party == nil && s.back == nil
}

// challengeKey returns the binding that takes on the next rival, after a win over this one.
func (s *scoringScreen) challengeKey() key.Binding {
	result, found := s.result()
	next, exists := result.Rival.Next()
	if !found || !exists || !result.Won {
		return key.Binding{} // A disabled binding would keep T from talking to a friend.
	}
	return kit.Bind("t", "take on "+next.String(), "t")
}

// startChallenge begins a new series, with the next rival in the place of the one that was beaten.
func (s *scoringScreen) startChallenge() kit.Screen {
	v := s.view()
	players := v.Card().Players
	rival, seat, _ := match.StrongestRival(players)
	players[seat].Computer = bowling.Skills()[rival+1]
	setup := bowling.Setup{Players: players, Rules: v.Rules, Lane: true}
	next, err := s.Begin(match.Setup{Setup: setup, Oil: v.Oil.Pattern})
	if err != nil {
		s.news.showError(err)
		return s
	}
	return next
}
