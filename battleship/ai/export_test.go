package ai

// This file gives the tests in package ai_test the unexported names that they check.

var ErrUnknownLevel = errUnknownLevel
