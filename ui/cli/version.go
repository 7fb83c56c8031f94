package cli

import "runtime/debug"

// version returns the module version that the Go tool stamped on this build.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
