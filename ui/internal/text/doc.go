// Package text measures, cuts and words text for a terminal, and makes a user's text safe to print.
package text
