package text

import (
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// twins pairs Cyrillic and Greek letters with the Latin ones that they cannot be told from.
var twins = strings.NewReplacer(strings.Fields(
	"А A В B Е E К K М M Н H О O Р P С C Т T У Y Х X І I Ј J Ѕ S а a е e о o р p с c у y х x і i ј j ѕ s " +
		"Α A Β B Ε E Ζ Z Η H Ι I Κ K Μ M Ν N Ο O Ρ P Τ T Υ Y Χ X ο o ν v")...)

// LookAlike reports whether two names would be taken for one: they differ only in case, in spaces,
// in characters that show nothing, or in letters of the same shape.
func LookAlike(a, b string) bool {
	return cases.Fold().String(a) == cases.Fold().String(b) || shapeOf(a) == shapeOf(b)
}

func shapeOf(name string) string {
	const blankBraille = '\u2800'
	visible := strings.Map(func(r rune) rune {
		isIgnored := unicode.In(r,
			unicode.Cf, unicode.Cc, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
		if isIgnored || unicode.IsSpace(r) || r == blankBraille {
			return -1
		}
		return r
	}, name)
	return cases.Fold().String(twins.Replace(norm.NFKC.String(visible)))
}
