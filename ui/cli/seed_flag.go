package cli

import (
	"errors"
	"math/rand/v2"
	"strconv"

	"github.com/spf13/cobra"
)

// randomSeedLimit keeps a printed seed exact in programs that read JSON numbers as floats.
const randomSeedLimit = 1 << 53

var errNotASeed = errors.New("a seed is a whole number of at most 64 bits")

// seedFlag is --seed, which is random unless it is given.
type seedFlag struct {
	value uint64
}

func (f *seedFlag) register(cmd *cobra.Command, usage string) { cmd.Flags().Var(f, "seed", usage) }

func (f *seedFlag) get(cmd *cobra.Command) uint64 {
	if cmd.Flags().Changed("seed") {
		return f.value
	}
	return rand.Uint64N(randomSeedLimit)
}

// Set accepts a seed signed or unsigned, since text output prints it one way and JSON the other.
// It tries decimal before prefixes such as 0x, so that a leading 0 does not mean octal.
func (f *seedFlag) Set(text string) error {
	for _, base := range []int{10, 0} {
		if signed, err := strconv.ParseInt(text, base, 64); err == nil {
			f.value = uint64(signed)
			return nil
		}
		if unsigned, err := strconv.ParseUint(text, base, 64); err == nil {
			f.value = unsigned
			return nil
		}
	}
	return errNotASeed
}

func (f *seedFlag) String() string { return strconv.FormatUint(f.value, 10) }

func (*seedFlag) Type() string { return "int" }
