package bowling

// Score returns the points earned so far, counting the part of each bonus that
// has been thrown.
func (g *Game) Score() Score {
	total := g.total
	for i := range g.frames {
		points, _ := g.framePoints(i)
		total += points
	}
	return total
}

// Totals returns the running total of each frame whose points are settled. It
// stops at the first frame that is unfinished or waiting for a bonus.
func (g *Game) Totals() []Score {
	totals := make([]Score, 0, g.finished)
	var total Score
	for i := range int(g.finished) {
		points, settled := g.framePoints(i)
		if !settled || g.totalOnly {
			break
		}
		total += points
		totals = append(totals, total)
	}
	return totals
}

// Waiting returns the complete frames whose strike or spare still lacks bonus
// balls.
func (g *Game) Waiting() []Frame {
	var waiting []Frame
	for n := FrameNumber(len(g.Totals()) + 1); n <= g.finished && !g.totalOnly; n++ {
		waiting = append(waiting, g.Frame(n))
	}
	return waiting
}

// Max returns the highest final score still possible.
func (g *Game) Max() Score {
	best := *g
	for best.Roll(Ball{Pins: best.Current().Rack().Standing}) == nil {
		continue // Clearing every rack is refused only when the game is over.
	}
	return best.Score()
}

// StrikeRun returns how many strikes in a row end with the latest ball.
func (g *Game) StrikeRun() int {
	run := 0
	for _, frame := range g.frames {
		for _, d := range frame.Deliveries() {
			run++
			if !d.Strike() {
				run = 0
			}
		}
	}
	return run
}

// framePoints returns what the frame at index i has earned, and whether its bonus,
// if any, is all there.
func (g *Game) framePoints(i int) (points Score, settled bool) {
	frame := &g.frames[i]
	points = frame.pinfall()
	if !frame.strikeOrSpare() {
		return points, true
	}
	if g.rules == CurrentFrame && frame.Strike() {
		return 3 * points, true
	}
	if g.rules == CurrentFrame {
		return points + Score(frame.balls[0].Pins), true
	}
	// A strike or a spare is worth three balls, its own included.
	owed := 3 - frame.thrown
	for next := i + 1; next < len(g.frames) && owed > 0; next++ {
		later := &g.frames[next]
		for _, ball := range later.balls[:min(owed, later.thrown)] {
			points += Score(ball.Pins)
			owed--
		}
	}
	return points, owed == 0
}
