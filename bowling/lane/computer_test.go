package lane

import (
	"math"
	"testing"

	"arcade/bowling"
)

func TestOnlySharkHasNervesInTheTenth(t *testing.T) {
	for _, skill := range bowling.Skills() {
		_, early := Computer{Skill: skill, Frame: 9}.Bowl(new(Oil), bowling.FullRack, newRNG(1))
		_, late := Computer{Skill: skill, Frame: 10}.Bowl(new(Oil), bowling.FullRack, newRNG(1))
		if isWorse := math.Abs(float64(late)) > math.Abs(float64(early)); isWorse != (skill == bowling.Shark) {
			t.Errorf("%s is off by %.2f in the ninth and %.2f in the tenth", skill, early, late)
		}
	}
}

func TestComputersHaveStylesThatCanBeSeen(t *testing.T) {
	shotOf := func(skill bowling.Skill, standing bowling.Leave) Shot {
		shot, _ := Computer{Skill: skill}.Bowl(new(Oil), standing, newRNG(1))
		return shot
	}
	if shot := shotOf(bowling.Crab, bowling.FullRack); shot.Hook != -maxHook {
		t.Errorf("Crab throws %+v", shot)
	}
	if shot := shotOf(bowling.Heron, bowling.FullRack); shot.Hook != 0 || shot.Pace != Slow {
		t.Errorf("Heron throws %+v", shot)
	}
	if !shotOf(bowling.Parrot, bowling.FullRack).LeftHanded || !shotOf(bowling.Parrot, bowling.LeaveOf(7)).LeftHanded {
		t.Error("Parrot changes hands")
	}
}
