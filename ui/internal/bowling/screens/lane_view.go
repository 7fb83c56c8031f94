package screens

import (
	"cmp"
	"fmt"
	"strings"

	"arcade/assets"
	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/ui/internal/bowling/draw"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

const (
	// sidebarWidth is the width of the column beside the picture of the lane.
	sidebarWidth = 17
	sidebarGap   = 2
	// captionHeight counts the lines under the picture: the hint and the news.
	captionHeight = 2
	// maxPictureHeight bounds what a frame of the throw costs to draw and to send.
	maxPictureHeight = 34
	// minPictureWidth holds STRIKE in letters of twice the smallest size.
	minPictureWidth = 61
	// minStripHeight is the room for the scores in the smallest window.
	minStripHeight = 5
)

// laneSnapshot is all that the lane screen shows at one instant. The table scores a ball before it
// is shown, so while a ball rolls the snapshot is older than the latest view.
type laneSnapshot struct {
	scene     draw.LaneScene
	viewpoint draw.LaneViewpoint
	// scores is the sheet whose scores are shown. beforeThrow is the sheet as it is before the ball
	// is thrown, and so says who is throwing. The two differ once a rolling ball's outcome is known.
	scores, beforeThrow *match.Sheet
	shot                lane.Shot
	standing            bowling.Leave
	// focus is noShotPart while the shot cannot be changed.
	focus shotPart
	// hint and news are the two lines under the picture.
	hint, news string
	// rolling is set once the ball has been thrown.
	rolling bool
	// remote is set while the next shot is not this keyboard's to throw, and unknown until its bowler has shown it.
	remote, unknown bool
}

func (s *laneScreen) snapshot(t *kit.Theme) laneSnapshot {
	v := s.view()
	snap := laneSnapshot{
		scores:      &v.Sheet,
		beforeThrow: &v.Sheet,
		shot:        s.shots.shot(&v.Sheet),
		standing:    v.Standing(),
		focus:       noShotPart,
		news:        s.news.headlineWithFeedback(t),
	}
	ownTurn := v.Holds(v.Turn)
	switch activity := s.activity.(type) {
	case *rollAnimation:
		return snap.withRoll(activity)
	case *missReview:
		return snap.withReview(t, activity)
	case *meter:
		snap.hint = activity.view(t)
	case aiming:
		if ownTurn {
			snap.focus = s.shots.focus
			snap.hint = cmp.Or(t.Fg(kit.Muted).Render(activity.message), s.aimingHint(t, snap.shot))
		} else {
			snap.hint = t.Fg(kit.Muted).Render("Waiting for " + shortName(&v.Sheet, v.Turn) + ". W shows who is here.")
		}
	}

	if s.shots.neverThrown && ownTurn {
		s.addInstructions(t, &snap)
	}
	snap.remote = !ownTurn
	snap.unknown = !ownTurn && v.Aiming == nil
	if !ownTurn && v.Aiming != nil {
		snap.shot = *v.Aiming
	}
	snap.scene = draw.LaneScene{Frame: lane.Racked(snap.standing, snap.shot.Stand)}
	if !snap.unknown {
		snap.scene.Aim = v.Oil.Fresh().Path(snap.shot.Perfect(v.Oil.Pattern))
	}
	if earlier := v.RelevantThrow(); earlier != nil {
		snap.scene.Track = earlier.Path
	}
	if s.display == showOil {
		snap.scene.Oil = v.Oil
	}
	return snap
}

// withRoll returns the snapshot with a ball rolling. Until the outcome is known the scores and the
// news hold it back, except in a replay.
func (snap laneSnapshot) withRoll(roll *rollAnimation) laneSnapshot {
	snap.rolling = true
	snap.scene = roll.scene()
	snap.viewpoint = draw.LaneViewpointFor(snap.scene.Ball)
	snap.beforeThrow = &roll.Before
	snap.shot = roll.Shot
	snap.standing = roll.Before.Standing()
	if roll.isReplay {
		snap.hint = "Slow replay"
	}
	switch {
	case roll.outcomeKnown():
		if snap.scene.Banner.Word != "" { // The banner says what happened, and only how is left to say.
			snap.news = describeThrow(&roll.PastThrow)
		}
		snap.standing = roll.Left
	case !roll.isReplay:
		snap.scores = &roll.Before
		snap.news = ""
	}
	return snap
}

// withReview returns the snapshot with the pins that were missed, the ball's track, and the better line.
func (snap laneSnapshot) withReview(t *kit.Theme, review *missReview) laneSnapshot {
	snap.remote = true
	snap.beforeThrow = &review.Before
	snap.shot = review.better
	snap.standing = review.Standing
	snap.hint = t.Heading().Render(review.words)
	snap.scene = draw.LaneScene{
		Frame: lane.Racked(snap.standing, snap.shot.Stand),
		Aim:   review.Oil.Path(snap.shot.Perfect(review.Oil.Pattern)),
		Track: review.Path,
	}
	return snap
}

// aimingHint returns the most useful thing to say to the bowler who is aiming.
func (s *laneScreen) aimingHint(t *kit.Theme, shot lane.Shot) string {
	v := s.view()
	earlier := v.RelevantThrow()
	advice := describeAdvice(v, shot)
	isInNews := s.lastRoll != nil && earlier == v.Throws.Latest()
	switch {
	case s.display == showOil:
		pattern := text.Capitalize(v.Oil.Pattern.String())
		const format = "%s oil: the darker, the more the ball skids. It wears where balls roll."
		return t.Fg(kit.Accent).Renderf(format, pattern)
	case v.Drill != nil && v.Drill.Done():
		verdict := fmt.Sprintf("You made %d of the %d.", v.Drill.Score(), len(v.Drill.Leaves))
		if s.newBest {
			verdict += " A personal best!"
		}
		return t.Heading().Render(verdict) + " The next ball starts again."
	case advice != "":
		return t.Heading().Render(advice)
	case earlier != nil && !isInNews && earlier.Shot == shot && earlier.Standing == v.Standing():
		return t.Fg(kit.Muted).Render("Last time: " + strings.ToLower(describeThrow(earlier)))
	default:
		return t.Fg(kit.Muted).Render(s.shots.hint(&v.Sheet))
	}
}

func (s *laneScreen) View(f kit.Frame) kit.Block {
	snap := s.snapshot(f.Theme)
	if s.display == showSheet {
		return drawableSheet(snap.scores).View(f.Theme, f.Size)
	}
	top := s.scoresView(f, snap)
	pictureHeight := min(f.Height-top.Size().Height-captionHeight, maxPictureHeight)
	// The picture and the sidebar are together as wide as the scores, if the picture's shape allows.
	pictureWidth := max(top.Size().Width-sidebarWidth-sidebarGap, pictureHeight*9/2, minPictureWidth)
	pictureWidth = min(pictureWidth, pictureHeight*5, f.Width-sidebarWidth-sidebarGap)

	picture := snap.picture(f.Theme, kit.Size{Width: pictureWidth, Height: pictureHeight})
	middle := kit.Row(kit.Center, sidebarGap, picture, snap.sidebar(f.Theme))
	width := middle.Size().Width
	view := kit.Stack(kit.Center,
		top,
		middle,
		kit.Line(snap.hint, width, kit.Center),
		kit.Line(snap.news, width, kit.Center))
	if snap.focus == noShotPart { // With no shot to change, a click anywhere releases the ball or skips the roll.
		return view.WithoutClicks().OnClick(kit.KeyOf(throwKey))
	}
	return view
}

// picture draws the close-up, or else the whole lane beside the view of the pins from above.
func (snap laneSnapshot) picture(t *kit.Theme, size kit.Size) kit.Block {
	snap.scene.Shot = snap.shot
	snap.scene.Bumpers = snap.beforeThrow.Up().Bumpers
	if snap.viewpoint == draw.LaneCloseUp {
		return snap.scene.Draw(t, snap.viewpoint, size)
	}
	overhead := snap.scene.DrawOverhead(t, kit.Size{Width: draw.OverheadWidth(size.Height), Height: size.Height})
	size.Width -= overhead.Size().Width + 1
	return kit.Row(kit.Start, 1, snap.scene.Draw(t, snap.viewpoint, size), overhead)
}

// addInstructions puts instructions under the picture, for a player who has never thrown. They take
// the place only of an empty line of news, and of the hint with which the screen opens.
func (s *laneScreen) addInstructions(t *kit.Theme, snap *laneSnapshot) {
	howToThrow := "`Enter` throws. No hand is quite steady, so the ball strays a little."
	if s.Env.Animate {
		howToThrow = "`Enter` starts the meter. Press it again as the needle crosses the middle."
	}
	hint := howToThrow
	if snap.news == "" {
		snap.news = t.Prose(howToThrow).Trimmed()
		hint = strings.TrimSpace(assets.LaneLesson)
	}
	if s.activity == (aiming{}) && s.display == showLane && snap.focus == aimPart {
		snap.hint = t.Prose(hint).Trimmed()
	}
}

// scoresView draws what stands above the picture. That is the whole sheet if it leaves the picture
// most of the window, and otherwise a strip of frames. In practice it is the drill.
func (s *laneScreen) scoresView(f kit.Frame, snap laneSnapshot) kit.Block {
	if drill := snap.scores.Drill; drill != nil {
		best := s.shots.settingsOf(snap.scores.Up()).BestDrill
		return drillView(f.Theme, drill, best)
	}
	sheet := drawableSheet(snap.scores)
	sheet.Up = &snap.beforeThrow.Turn
	room := kit.Size{Width: f.Width, Height: max(f.Height/4, minStripHeight)}
	if f.IsLarge() && sheet.MinHeight() <= room.Height {
		return sheet.View(f.Theme, room)
	}
	return sheet.Strip(f.Theme, room, snap.beforeThrow.Up().Game.Current().Number())
}

// sidebar draws the column beside the picture: who is throwing, at which pins, and with what shot.
func (snap laneSnapshot) sidebar(t *kit.Theme) kit.Block {
	thrower := snap.beforeThrow.Up()
	name := draw.BowlerLabels(snap.beforeThrow.Bowlers, sidebarWidth)[thrower.Seat]
	frame := thrower.Game.Current()
	progress := fmt.Sprintf("Frame %d, ball %d", frame.Number(), len(frame.Balls())+1)
	if snap.beforeThrow.Drill != nil {
		progress = describeDrillProgress(snap.beforeThrow.Drill)
	}
	shot := shotView(t, snap.shot, snap.focus)
	if snap.unknown {
		shot = kit.Gap(shot.Size().Height)
	}
	button := kit.Text(t.Fg(kit.Accent).Render("[ Throw ]")).OnClick(kit.KeyOf(throwKey))
	if snap.rolling || snap.remote {
		button = kit.Gap(1)
	}
	return kit.Stack(kit.Start,
		kit.Text(bowlerInk(t, thrower.Seat).Render(name), progress),
		kit.Text(t.Fg(kit.Muted).Render(describeStanding(snap.standing))),
		kit.Gap(1),
		shot,
		kit.Gap(1),
		button,
	).Widen(sidebarWidth, kit.Start)
}

// describeStanding names the pins that stand, or counts them if the sidebar cannot hold their numbers.
func describeStanding(standing bowling.Leave) string {
	switch standing {
	case bowling.FullRack:
		return "All ten pins"
	case 0:
		return "No pins left"
	}
	return text.FirstFitting(sidebarWidth,
		"Standing: "+standing.String(),
		"Pins "+standing.String(),
		text.Count(standing.Count(), "pin")+" left")
}
