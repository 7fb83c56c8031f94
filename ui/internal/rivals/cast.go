// Package rivals is the cast of computer opponents that both games share: who they are, what they say,
// and the stars that are won against them. How they play is in the engines, whose levels and skills are
// in the same order as the cast.
package rivals

// Rival is a place in the cast, from 0 for the weakest.
type Rival int

// Count is the number of rivals.
const Count Rival = 7

// Game is one of the two games that the rivals play.
type Game int

// The games.
const (
	AtSea Game = iota
	OnLane
)

// Character is all that is told of a rival.
type Character struct {
	Name, Difficulty string
	// Backdrop names the material behind the portrait.
	Backdrop string
	// About is said in the set-up, and Hint after two losses. Both are by game.
	About, Hint [2]string
	// Start, Won and Lost are the rival's words for those moments. Boasts are for its own big moments,
	// in order, and Grumbles for the player's.
	Start, Won, Lost string
	Boasts, Grumbles []string
}

var cast = [Count]Character{
	{
		Name: "Gull", Difficulty: "Easy", Backdrop: "sea",
		About: [2]string{"Fires at random, and hopes.", "Throws straight, and never adjusts. Averages 109."},
		Hint:  [2]string{"Gull never follows a hit. You should.", "Gull makes few spares. Aim at yours."},
		Start: "Is there food?", Won: "I meant all of that.", Lost: "Were we playing?",
		Boasts:   []string{"Was that me?", "Mine. Mine."},
		Grumbles: []string{"Loud.", "I was using that."},
	},
	{
		Name: "Crab", Difficulty: "Easy", Backdrop: "oil",
		About: [2]string{"Dislikes open water.", "Comes at the pins with a wide hook. Averages 124."},
		Hint:  [2]string{"Crab hides along the edges, and looks there first.", "Crab leaves half its frames open."},
		Start: "I'll go round.", Won: "Sideways wins.", Lost: "I'll be under a rock.",
		Boasts:   []string{"Pinch.", "The long way works."},
		Grumbles: []string{"How direct.", "Mind the shell."},
	},
	{
		Name: "Parrot", Difficulty: "Fair", Backdrop: "night",
		About: [2]string{"Has no ideas of its own.", "Your mirror image: a left hand. Averages 146."},
		Hint: [2]string{
			"Parrot hides where you hid last time, and fires there first.",
			"Parrot never moves as the oil wears. You can.",
		},
		Start: "After you. After you.", Won: "Learnt from the best.", Lost: "I win. I mean, you win.",
		Boasts:   []string{"Who's a clever bird?", "Again. Again."},
		Grumbles: []string{"I was about to do that.", "Noted, for next time."},
	},
	{
		Name: "Heron", Difficulty: "Fair", Backdrop: "dawn",
		About: [2]string{"Waits for a hit, then follows it.", "A slow, straight ball, and patience. Averages 160."},
		Hint: [2]string{
			"Heron searches at random. Try every other cell, and be first.",
			"Heron seldom strikes. A hook strikes more.",
		},
		Start: "No hurry.", Won: "One only has to wait.", Lost: "I shall stand elsewhere.",
		Boasts:   []string{"There.", "And there."},
		Grumbles: []string{"Hasty.", "You'll scare the fish."},
	},
	{
		Name: "Octopus", Difficulty: "Hard", Backdrop: "sea",
		About: [2]string{"Likes to keep things within reach.", "A club bowler's steady hook. Averages 179."},
		Hint: [2]string{
			"Octopus huddles its ships, and searches round what it sinks.", "Octopus follows the oil a board late.",
		},
		Start: "Shake hands? Pick one.", Won: "Hands down.", Lost: "It slipped. Eight times.",
		Boasts:   []string{"That was my weak arm.", "Six arms to go."},
		Grumbles: []string{"That ink was there before.", "I have two more hearts."},
	},
	{
		Name: "Shark", Difficulty: "Hard", Backdrop: "sea",
		About: [2]string{"Goes where a ship is likeliest.", "Fast and sure, until it matters. Averages 194."},
		Hint: [2]string{
			"Shark hunts the middle first, and the corners last.", "Shark loses its nerve in the tenth. Stay close.",
		},
		Start: "Come on in.", Won: "Nothing personal.", Lost: "I wasn't hungry.",
		Boasts:   []string{"Just a nibble.", "Seconds, please."},
		Grumbles: []string{"Teeth grow back.", "Keep splashing."},
	},
	{
		Name: "Admiral", Difficulty: "Expert", Backdrop: "night",
		About: [2]string{"Hides well, and studies you.", "Follows the oil board by board. Averages 210."},
		Hint: [2]string{
			"Admiral hides where you look last. A shuffled fleet teaches it nothing.",
			"Admiral moves its aim out as the oil wears. O shows the oil.",
		},
		Start: "I have read your file.", Won: "Dismissed.", Lost: "This stays out of the log.",
		Boasts:   []string{"As planned.", "See page two."},
		Grumbles: []string{"Acceptable losses.", "Who trained you?"},
	},
}

// Character returns what is told of the rival.
func (r Rival) Character() *Character { return &cast[r] }

func (r Rival) String() string { return cast[r].Name }

// Next returns the rival after this one, if there is one.
func (r Rival) Next() (Rival, bool) { return min(r+1, Count-1), r+1 < Count }

// OnBigMoment returns the rival's words for the nth big moment of one side, counting from 1. Once it
// has none left it returns "", so that no line comes twice in a game.
func (r Rival) OnBigMoment(isOwn bool, n int) string {
	lines := cast[r].Grumbles
	if isOwn {
		lines = cast[r].Boasts
	}
	if n > len(lines) {
		return ""
	}
	return lines[n-1]
}

// Says returns some words with the rival's name, or "" if there are none.
func (r Rival) Says(words string) string {
	if words == "" {
		return ""
	}
	return r.String() + `: "` + words + `"`
}
